import * as z from 'zod/mini';
import { diagnosis } from './explain.js';
import { packageSummary } from './inspect.js';
import { artifacts, checkout, report, strings, textByName } from './parts.js';
import { loadedMap } from './run.js';

export const commandStep = z.object({
  kind: z.enum(['configure', 'cook', 'restore']),
  program: z.string(),
  args: strings,
  cwd: z.string(),
  env: textByName,
  activate: z.optional(z.string()),
});

const plan = z.object({
  platform: z.optional(z.enum(['Linux', 'Windows'])),
  config: z.string(),
  variables: textByName,
  steps: z.array(z.union([commandStep, z.object({ kind: z.literal('remove'), paths: strings })])),
  outputFolder: z.string(),
  artifacts: z.array(
    z.object({
      kind: z.enum(['release', 'asset-package', 'content-pack']),
      folder: z.nullable(z.string()),
      archive: z.nullable(z.string()),
      maps: strings,
      props: strings,
      profiles: strings,
      stagedCopy: z.optional(z.string()),
      switchesMaps: z.optional(z.boolean()),
      writtenAs: z.optional(z.string()),
      releaseMetadata: z.optional(z.string()),
      base: z.optional(z.string()),
      intermediates: z.optional(strings),
    }),
  ),
  setAside: z.optional(strings),
  fastArchive: z.nullable(z.object({ removeFolder: z.boolean() })),
  destination: z.nullable(
    z.object({ folder: z.string(), mode: z.enum(['move', 'copy']), replace: z.boolean() }),
  ),
  smoke: z.optional(z.boolean()),
});

export const smokeOutcome = z.object({
  ok: z.boolean(),
  serverVersion: z.nullable(z.string()),
  maps: z.array(loadedMap),
});

const phase = z.enum([
  'configure',
  'dependencies',
  'compile',
  'wheel',
  'cook',
  'stage',
  'archive',
  'inspect',
  'record',
  'place',
  'import',
  'sort',
  'level',
  'decals',
]);

export const doctorSchema = z.object({ ...report, checkout, plan });

export const buildSchema = z.object({
  ...report,
  checkout,
  plan,
  artifacts,
  dryRun: z.boolean(),
  packages: z.array(packageSummary),
  log: z.nullable(z.string()),
  phases: z.array(z.object({ phase, seconds: z.number() })),
  diagnosis: z.optional(diagnosis),
  smoke: z.optional(smokeOutcome),
});
