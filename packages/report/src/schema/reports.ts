import * as z from 'zod/mini';
import type { CommandReports } from '../reports/commands.js';
import type { ErrorReport } from '../reports/error.js';
import { findingSchema } from './finding.js';

const { array, boolean, nullable, number, object, optional, string } = z;
const strings = array(string());
const textByName = z.record(string(), string());
const engine = z.enum(['ue4', 'ue5']);

const report = { schemaVersion: z.literal(1), ok: boolean(), notes: strings, findings: array(findingSchema) };
const checkout = object({ engine, root: string() });
const artifacts = array(object({ path: string(), size: number() }));
const entries = array(
  object({ path: string(), size: number(), container: optional(string()), sha256: optional(string()) }),
);
const maps = array(
  object({ name: string(), path: string(), roads: boolean(), navigation: boolean(), traffic: boolean() }),
);
const dataState = z.enum(['staged', 'unstaged', 'missing']);

const packageSummary = object({
  kind: z.enum(['release', 'asset-package', 'content-pack', 'container']),
  engine: nullable(engine),
  platform: nullable(string()),
  config: nullable(string()),
  maps,
  version: nullable(string()),
  commits: textByName,
});

const diagnosis = object({
  cause: nullable(string()),
  summary: string(),
  line: nullable(number()),
  fix: string(),
  context: array(object({ line: number(), text: string() })),
  occurrences: number(),
});

const commandStep = object({
  kind: z.enum(['configure', 'cook', 'restore']),
  program: string(),
  args: strings,
  cwd: string(),
  env: textByName,
  activate: optional(string()),
});

const plan = object({
  config: string(),
  variables: textByName,
  steps: array(z.union([commandStep, object({ kind: z.literal('remove'), paths: strings })])),
  outputFolder: string(),
  artifacts: array(
    object({
      kind: z.enum(['release', 'asset-package']),
      folder: nullable(string()),
      archive: nullable(string()),
      maps: strings,
      props: strings,
      profiles: strings,
      stagedCopy: optional(string()),
      switchesMaps: optional(boolean()),
    }),
  ),
  fastArchive: nullable(object({ removeFolder: boolean() })),
  destination: nullable(object({ folder: string(), mode: z.enum(['move', 'copy']), replace: boolean() })),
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
]);

/** Validates what each command prints under `--json`. Fields that a later release adds are dropped, not refused. */
export const reportSchemas: { [Command in keyof CommandReports]: z.ZodMiniType<CommandReports[Command]> } = {
  archive: object({ ...report, artifacts, members: number(), unpackedSize: number() }),
  build: object({
    ...report,
    checkout,
    plan,
    artifacts,
    dryRun: boolean(),
    packages: array(packageSummary),
    log: nullable(string()),
    phases: array(object({ phase, seconds: number() })),
    diagnosis: optional(diagnosis),
  }),
  define: object({ ...report, checkout, path: string(), text: nullable(string()), written: boolean() }),
  diff: object({
    ...report,
    added: strings,
    removed: strings,
    changed: strings,
    undetermined: strings,
    maps: object({ added: strings, removed: strings }),
    commits: array(object({ name: string(), before: nullable(string()), after: nullable(string()) })),
    sizeChanges: array(object({ path: string(), before: nullable(number()), after: nullable(number()) })),
  }),
  doctor: object({ ...report, checkout, plan }),
  explain: object({ ...report, diagnosis: nullable(diagnosis) }),
  extract: object({ ...report, out: string(), entries }),
  import: object({ ...report, release: string(), added: strings, replaced: strings, kept: strings, maps }),
  inspect: object({
    ...report,
    path: string(),
    package: nullable(packageSummary),
    depth: z.enum(['quick', 'structural', 'full']),
  }),
  lint: object({ ...report, checkout: nullable(checkout) }),
  list: object({ ...report, entries, deleted: optional(strings) }),
  run: object({
    ...report,
    path: string(),
    port: number(),
    map: nullable(string()),
    bootSeconds: nullable(number()),
  }),
  scope: object({
    ...report,
    checkout,
    dryRun: boolean(),
    buildFolder: string(),
    maps: strings,
    source: z.enum(['cache', 'ini', 'option']),
    details: array(
      object({
        name: string(),
        path: string(),
        exists: boolean(),
        playable: boolean(),
        roads: dataState,
        navigation: dataState,
        traffic: dataState,
      }),
    ),
    available: strings,
    options: textByName,
    configure: nullable(commandStep),
    addedLines: strings,
  }),
};

/** Validates what `--json` prints in place of a report. */
export const errorReportSchema: z.ZodMiniType<ErrorReport> = object({
  ...report,
  error: object({ code: string(), message: string(), fix: optional(string()) }),
});
