import * as z from 'zod/mini';
import { checkout, commandStep } from './build.js';
import { object } from './object.js';
import type { Report } from './report.js';

const dataState = z.enum(['staged', 'unstaged', 'missing']);

/** Whether a map's data file exists, and whether a package would get it. */
export type DataState = z.infer<typeof dataState>;

const scopedMapFields = object({
  name: z.string(),
  path: z.string(),
  exists: z.boolean(),
  /** False for maps that need no roads, such as `OpenDriveMap`. */
  playable: z.boolean(),
  roads: dataState,
  navigation: dataState,
  traffic: dataState,
});

/** A map in the cook scope. */
export interface ScopedMap extends z.infer<typeof scopedMapFields> {}

export const scopeFields = object({
  checkout,
  dryRun: z.boolean(),
  buildFolder: z.string(),
  /** The effective package paths. */
  maps: z.array(z.string()),
  /** `option` while maps that were asked for are not in the cache or, on UE4, the ini: a dry run or a refusal. */
  source: z.enum(['cache', 'ini', 'option']),
  details: z.array(scopedMapFields),
  /** Package paths of the playable maps that could be added. */
  available: z.array(z.string()),
  /** The CMake options that shape a package, as the cache holds them. */
  options: z.record(z.string(), z.string()),
  /** The command that was run, or that a dry run would run; null when nothing changes. */
  configure: z.nullable(commandStep),
  /** What `fix` added to `DefaultGame.ini`, or would add in a dry run. */
  addedLines: z.array(z.string()),
  /** UE4: the lines that `fix` took out of it, or would take out. */
  removedLines: z.optional(z.array(z.string())),
});

/** The maps that a checkout cooks. */
export interface ScopeReport extends Report, z.infer<typeof scopeFields> {}
