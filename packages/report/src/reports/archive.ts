import * as z from 'zod/mini';
import { object } from './object.js';
import type { Report } from './report.js';

export const archiveFields = object({
  artifacts: z.array(object({ path: z.string(), size: z.number() })),
  members: z.number(),
  /** Size before compression: of the tar stream, or of a zip's files. */
  unpackedSize: z.number(),
});

/** The archive that `archive` wrote. */
export interface ArchiveReport extends Report, z.infer<typeof archiveFields> {}
