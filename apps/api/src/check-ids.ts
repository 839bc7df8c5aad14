// A library's `/checks` entry holds only its tables, so none of its other code is loaded here.
import * as addOns from '@carla/add-ons/checks';
import * as buildLog from '@carla/build-log/checks';
import * as buildRunner from '@carla/build-runner/checks';
import * as envProbe from '@carla/env-probe/checks';
import * as definitions from '@carla/package-json-schema/checks';
import * as inspector from '@carla/pak-inspector/checks';
import type { CheckHelp, CheckStage, CheckTables, IdsOf } from '@carla/report';
import * as rules from '@carla/rules/checks';
import * as serverRunner from '@carla/server-runner/checks';
import * as ue4 from '@carla/ue4-package/checks';
import * as ue58 from '@carla/ue58-package/checks';

const OWN_CHECKS = {
  artifact: {
    'report-file': {
      meaning: '_The HTML or Markdown page could not be written_',
      fix: 'Name a file that can be written',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof OWN_CHECKS> {}
}

const LIBRARIES = [
  envProbe,
  definitions,
  ue4,
  ue58,
  buildLog,
  buildRunner,
  rules,
  inspector,
  addOns,
  serverRunner,
] as const;
const TABLES: CheckTables[] = [...LIBRARIES.map(({ CHECKS }) => CHECKS), OWN_CHECKS];

// Through this type the published declarations import every library, and so add all their ids to `CheckId`.
type IdIn<Library> = Library extends { CHECKS: infer Tables } ? keyof IdsOf<Tables> : never;
type MergedId = IdIn<(typeof LIBRARIES)[number]> | keyof IdsOf<typeof OWN_CHECKS>;

const HEADINGS: Record<CheckStage, string> = {
  build: 'Before a build',
  artifact: 'On a build and its package',
  diff: 'On a comparison',
  addOn: 'On add-ons',
  server: 'On a running server',
};

/** Every check of the installed libraries, under the heading that `help` and the manual give it. */
export const CHECK_GROUPS: Record<string, Record<string, CheckHelp>> = Object.fromEntries(
  (Object.keys(HEADINGS) as CheckStage[]).map((stage) => [
    HEADINGS[stage],
    Object.fromEntries(TABLES.flatMap((tables) => Object.entries(tables[stage] ?? {}))),
  ]),
);

/** The id of every check of the installed libraries. */
export const CHECK_IDS = Object.values(CHECK_GROUPS).flatMap(Object.keys) as unknown as readonly [
  MergedId,
  ...MergedId[],
];

/** The failures that `ignore` cannot excuse, by job. */
export const BINDING_CHECKS: Record<string, readonly string[]> = {
  build: buildRunner.BINDING_CHECKS,
  ingest: buildRunner.BINDING_INGEST_CHECKS,
  scope: ue58.BINDING_CHECKS,
  import: addOns.BINDING_CHECKS,
};
