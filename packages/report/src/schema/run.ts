import * as z from 'zod/mini';
import { report } from './parts.js';

export const loadedMap = z.object({
  name: z.string(),
  loaded: z.boolean(),
  seconds: z.nullable(z.number()),
  spawnPoints: z.nullable(z.number()),
  roads: z.nullable(z.boolean()),
});

export const runSchema = z.object({
  ...report,
  path: z.string(),
  port: z.number(),
  map: z.nullable(z.string()),
  maps: z.optional(z.array(loadedMap)),
  serverVersion: z.optional(z.nullable(z.string())),
  bootSeconds: z.nullable(z.number()),
});
