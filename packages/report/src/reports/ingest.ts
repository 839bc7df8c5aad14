import * as z from 'zod/mini';
import { buildFields, buildPlanFields, checkout, commandStep } from './build.js';
import { object } from './object.js';
import type { Report } from './report.js';
import { importPackage } from './sources.js';

const ingestPlanFields = object({
  ...z.pick(buildPlanFields, { platform: true, variables: true }).shape,
  /** The last one is CARLA's import. Any before it build what that needs. */
  steps: z.array(commandStep),
  /** The files and folders of an earlier import, which are first moved out of `Content`. */
  setAside: z.array(z.string()),
});

/** Everything that an import into a checkout will do, as plain data. */
export interface IngestPlan extends z.infer<typeof ingestPlanFields> {}

export const ingestFields = object({
  checkout,
  plan: ingestPlanFields,
  /** What the `Import` folder holds. */
  packages: z.array(importPackage),
  ...z.pick(buildFields, { dryRun: true, log: true, phases: true, diagnosis: true }).shape,
  /**
   * What the import replaced, by paths that were relative to the checkout and now are to `folder`. Null when there
   * was nothing, and after a failure, which puts it back.
   */
  moved: z.nullable(object({ folder: z.string(), paths: z.array(z.string()) })),
  /** The arguments of the `carla-package` command to run next; null unless something was imported. */
  next: z.nullable(z.array(z.string())),
});

/** CARLA's import of maps and props into a checkout, from its first check to what it left in `Content`. */
export interface IngestReport extends Report, z.infer<typeof ingestFields> {}
