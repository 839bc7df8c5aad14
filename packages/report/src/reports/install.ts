import * as z from 'zod/mini';
import { inspectFields } from './inspect.js';
import { object } from './object.js';
import type { Report } from './report.js';

export const installFields = z.extend(inspectFields, {
  /** The folder that was asked for. */
  folder: z.string(),
  /** How many files it holds, and their size in bytes. Null when nothing was installed. */
  installed: z.nullable(object({ files: z.number(), size: z.number() })),
});

/** The verdict on a release's archive, and what `install` made of it. */
export interface InstallReport extends Report, z.infer<typeof installFields> {}
