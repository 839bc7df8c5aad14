import * as z from 'zod/mini';
import { object } from './object.js';
import type { Report } from './report.js';

const listedEntryFields = object({
  path: z.string(),
  /** Decoded size in bytes. */
  size: z.number(),
  /** The container that holds it. */
  container: z.optional(z.string()),
  sha256: z.optional(z.string()),
});

/** A file of a package, loose or inside a container. */
export interface ListedEntry extends z.infer<typeof listedEntryFields> {}

export const listFields = object({
  entries: z.array(listedEntryFields),
  /** Paths that a deleted record in a `.pak` hides. They are not among `entries`. */
  deleted: z.optional(z.array(z.string())),
});

/** The files of a package. */
export interface ListReport extends Report, z.infer<typeof listFields> {}

export const extractFields = object({ out: z.string(), entries: z.array(listedEntryFields) });

/** The files that `extract` wrote. */
export interface ExtractReport extends Report, z.infer<typeof extractFields> {}
