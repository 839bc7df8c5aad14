import * as z from 'zod/mini';
import { engine, report, textByName } from './parts.js';

const file = z.nullable(z.string());

export const maps = z.array(
  z.object({
    name: z.string(),
    path: z.string(),
    roads: z.nullable(z.boolean()),
    navigation: z.nullable(z.boolean()),
    traffic: z.nullable(z.boolean()),
    roadLength: z.optional(z.nullable(z.number())),
    files: z.optional(z.object({ roads: file, navigation: file, traffic: file })),
  }),
);

export const packageSummary = z.object({
  kind: z.enum(['release', 'asset-package', 'content-pack', 'container']),
  engine: z.nullable(engine),
  platform: z.nullable(z.string()),
  config: z.nullable(z.string()),
  maps,
  version: z.nullable(z.string()),
  commits: textByName,
  size: z.optional(z.number()),
  ros2: z.optional(z.nullable(z.boolean())),
});

export const inspectSchema = z.object({
  ...report,
  path: z.string(),
  package: z.nullable(packageSummary),
  depth: z.enum(['quick', 'structural', 'full']),
});
