import * as z from 'zod/mini';
import { packageSummary } from './inspect.js';
import { object } from './object.js';
import { origin } from './origin.js';
import type { Report } from './report.js';

const highlightFields = object({
  kind: z.enum(['map', 'roads', 'navigation', 'prop', 'wheel', 'ros2', 'config', 'commit']),
  /** `unknown` may be a loss: one side does not tell. */
  change: z.enum(['lost', 'unknown', 'gained', 'changed']),
  /** Of the map, prop, wheel or repository. Absent when it is about all of the kind. */
  name: z.optional(z.string()),
  /** What a configuration or a commit changed from and to. */
  before: z.optional(z.string()),
  after: z.optional(z.string()),
});

/** A difference that the users of a package will notice. */
export interface Highlight extends z.infer<typeof highlightFields> {}

const comparedSideFields = object({ package: packageSummary, origin, isReceipt: z.boolean() });

/** One of two packages that were compared, or the receipt that stood for it. */
export interface ComparedSide extends z.infer<typeof comparedSideFields> {}

export const diffFields = object({
  /** What users will notice, the losses first. Absent when a side could not be listed. So is `sides`. */
  highlights: z.optional(z.array(highlightFields)),
  sides: z.optional(object({ before: comparedSideFields, after: comparedSideFields })),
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
