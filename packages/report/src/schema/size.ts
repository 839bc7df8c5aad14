import * as z from 'zod/mini';
import { report } from './parts.js';

const sizedPaths = z.array(z.object({ path: z.string(), size: z.number() }));

export const sizeSchema = z.object({
  ...report,
  path: z.string(),
  total: z.number(),
  onDisk: z.nullable(z.number()),
  isLowerBound: z.boolean(),
  maps: z.array(z.object({ name: z.string(), path: z.string(), total: z.number(), exclusive: z.number() })),
  allMaps: z.number(),
  folders: sizedPaths,
  assets: sizedPaths,
  files: sizedPaths,
});
