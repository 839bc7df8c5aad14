import * as z from 'zod/mini';
import { commandStep } from './build.js';
import { checkout, report, strings, textByName } from './parts.js';

const dataState = z.enum(['staged', 'unstaged', 'missing']);

export const scopeSchema = z.object({
  ...report,
  checkout,
  dryRun: z.boolean(),
  buildFolder: z.string(),
  maps: strings,
  source: z.enum(['cache', 'ini', 'option']),
  details: z.array(
    z.object({
      name: z.string(),
      path: z.string(),
      exists: z.boolean(),
      playable: z.boolean(),
      roads: dataState,
      navigation: dataState,
      traffic: dataState,
    }),
  ),
  available: strings,
  options: textByName,
  configure: z.nullable(commandStep),
  addedLines: strings,
});
