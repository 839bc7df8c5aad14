import * as z from 'zod/mini';
import { object } from './object.js';
import type { Report } from './report.js';

export const diffFields = object({
  /** The bytes of the compared files, as `size` counts them. Absent when a side could not be listed. */
  sizes: z.optional(object({ before: z.number(), after: z.number() })),
  /** The playable maps whose whole cost changed, the biggest change first. Null where a side lacks the map. */
  mapSizes: z.optional(
    z.array(
      object({
        name: z.string(),
        path: z.string(),
        before: z.nullable(z.number()),
        after: z.nullable(z.number()),
      }),
    ),
  ),
  /** The folders in which sizes changed, which do not overlap. `A/*` is the files directly in `A`. */
  folderSizes: z.optional(z.array(object({ path: z.string(), before: z.number(), after: z.number() }))),
  added: z.array(z.string()),
  removed: z.array(z.string()),
  changed: z.array(z.string()),
  /** Files that cannot be compared without a decoder. */
  undetermined: z.array(z.string()),
  /** Package paths of playable maps. */
  maps: object({ added: z.array(z.string()), removed: z.array(z.string()) }),
  commits: z.array(
    object({ name: z.string(), before: z.nullable(z.string()), after: z.nullable(z.string()) }),
  ),
  /** Added, removed and changed files, the biggest change in size first. */
  sizeChanges: z.array(
    object({ path: z.string(), before: z.nullable(z.number()), after: z.nullable(z.number()) }),
  ),
});

/** What differs between two packages. */
export interface DiffReport extends Report, z.infer<typeof diffFields> {}
