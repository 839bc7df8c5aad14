// For the other @carla packages only: nothing here is kept from one release to the next.
export { CHECK_GROUPS } from './checks/index.js';
export { BINDING_CHECKS, isBinding, parseExcuse } from './ignoring.js';
export { Largest } from './largest.js';
export { LEFTOVER_KINDS } from './leftover-kinds.js';
export { makeFolders } from './make-folders.js';
export { wrap } from './text/wrap.js';
export { briefList, counted } from './wording/amounts.js';
export { option, withFlags } from './wording/options.js';
export { printable } from './wording/printable.js';
export { reportWithFlags, respelt } from './wording/respell.js';
export { nearNames, suggest } from './wording/suggest.js';
export { signedChange } from './wording/change.js';
export { unlessRefused } from './unless-refused.js';
