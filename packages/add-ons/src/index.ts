export { importAddOns, type ImportOptions } from './commands/import.js';
export { listAddOns } from './commands/list.js';
export { removeAddOn, type RemoveOptions } from './commands/remove.js';
export type { AddOnsReport, ImportReport, InstalledAddOn, RemoveReport } from '@carla/report';
export { CHECKS } from './check-ids.js';
