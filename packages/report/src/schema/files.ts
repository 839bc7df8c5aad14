import * as z from 'zod/mini';
import { artifacts, report, strings } from './parts.js';

const entries = z.array(
  z.object({
    path: z.string(),
    size: z.number(),
    container: z.optional(z.string()),
    sha256: z.optional(z.string()),
  }),
);

export const listSchema = z.object({ ...report, entries, deleted: z.optional(strings) });

export const extractSchema = z.object({ ...report, out: z.string(), entries });

export const archiveSchema = z.object({
  ...report,
  artifacts,
  members: z.number(),
  unpackedSize: z.number(),
});
