import * as z from 'zod/mini';
import { checkout } from './build.js';
import { object } from './object.js';
import type { Report } from './report.js';
import { importPackage, lintedFile } from './sources.js';

export const lintFields = object({
  /** Null when the files were judged without one. */
  checkout: z.nullable(checkout),
  /** What the `Import` folders and their JSON files would become. */
  packages: z._default(z.array(importPackage), []),
  /** The `.xodr`, `.fbx`, navigation and traffic files that were named. */
  files: z._default(z.array(lintedFile), []),
});

/** The verdict on `*.Package.json` files, and on the sources of maps and props. */
export interface LintReport extends Report, z.infer<typeof lintFields> {}

export const defineFields = object({
  checkout,
  path: z.string(),
  /** The generated text; null under `check`, or when a map or prop could not be found. */
  text: z.nullable(z.string()),
  written: z.boolean(),
});

/** A `*.Package.json` that was generated or checked. */
export interface DefineReport extends Report, z.infer<typeof defineFields> {}
