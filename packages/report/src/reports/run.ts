import * as z from 'zod/mini';
import { object } from './object.js';
import type { Report } from './report.js';

const loadedMapFields = object({
  name: z.string(),
  /** This map came up, and not another. */
  loaded: z.boolean(),
  /** From the request to the new episode. */
  seconds: z.nullable(z.number()),
  spawnPoints: z.nullable(z.number()),
  roads: z.nullable(z.boolean()),
});

/** A map that a server was to load. What was not seen is null. */
export interface LoadedMap extends z.infer<typeof loadedMapFields> {}

export const loadedMap: z.ZodMiniType<LoadedMap> = loadedMapFields;

const smokeOutcomeFields = object({
  ok: z.boolean(),
  serverVersion: z.nullable(z.string()),
  maps: z.array(loadedMap),
});

/** How the server of a new release answered. */
export interface SmokeOutcome extends z.infer<typeof smokeOutcomeFields> {}

export const smokeOutcome: z.ZodMiniType<SmokeOutcome> = smokeOutcomeFields;

export const runFields = object({
  /** The package folder. */
  path: z.string(),
  port: z.number(),
  /** The server's name for the last map that loaded; null when none was asked for or none loaded. */
  map: z.nullable(z.string()),
  /** Each map that was asked for, in order. */
  maps: z.optional(z.array(loadedMapFields)),
  /** Null when the server did not come up. */
  serverVersion: z.optional(z.nullable(z.string())),
  /** Time until the port opened; null when it did not. */
  bootSeconds: z.nullable(z.number()),
});

/** How a packaged server booted and stopped. */
export interface RunReport extends Report, z.infer<typeof runFields> {}
