import type { CheckId, CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  build: {
    'build-lock': {
      meaning: "Two builds overwrite each other's files. Ignoring this does not get past the lock",
      fix: 'Wait, or cancel the other',
    },
    destination: {
      meaning: '`--dest` cannot be written, or already holds the artifact',
      fix: 'Another folder, or `--force`',
    },
    'user-files': {
      meaning: "The build would delete files that someone added to an earlier build's folder",
      fix: 'Move the folder away, or `--ignore user-files`',
    },
    'cook-scope': {
      meaning: 'The scope has `;`, file paths or maps that do not exist',
      fix: '`scope --maps`',
    },
    'old-package': { meaning: '_Files of an earlier build would be packaged again_', fix: '`--clean`' },
    configured: {
      meaning:
        "UE 5.8: there is no cache, it is another checkout's, or a setting did not take; _an option has no effect in this checkout_",
      fix: 'Pass `--maps`',
    },
  },
  artifact: {
    artifact: {
      meaning: 'CARLA exited 0, but this run did not write the file',
      fix: 'Read the log; build with `--clean`',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The failures that `ignore` cannot excuse in a build, because the job is then not done or its package is not whole. */
export const BINDING_CHECKS: readonly string[] = [
  'build',
  'build-lock',
  'artifact',
  'archive',
  'container-integrity',
  'destination',
] satisfies CheckId[];

/** The failures that `ignore` cannot excuse in an import into a checkout, because it is then not done. */
export const BINDING_INGEST_CHECKS: readonly string[] = [
  'build',
  'build-lock',
  'ingest-result',
] satisfies CheckId[];
