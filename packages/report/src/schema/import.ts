import * as z from 'zod/mini';
import { maps } from './inspect.js';
import { report, strings } from './parts.js';

export const importSchema = z.object({
  ...report,
  release: z.string(),
  added: strings,
  replaced: strings,
  kept: strings,
  maps,
});

export const addOnsSchema = z.object({
  ...report,
  addons: z.array(z.object({ name: z.string(), version: z.nullable(z.string()), maps: strings })),
});

export const removeSchema = z.object({ ...report, release: z.string() });
