import type { CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  build: {
    'package-definition': {
      meaning:
        'UE4: it is absent, ambiguous, unreadable to CARLA, or names what would not ship; _a sub-level is absent or left out_',
      fix: 'Write it with `define`',
    },
    'ingest-sources': {
      meaning:
        'The `Import` folder, or a file for it, cannot be imported; _the import would lose part of it_',
      fix: 'Mend the file that the finding names',
    },
  },
  artifact: {
    'ingest-result': {
      meaning:
        "CARLA's import left no level, tile, road mesh, road file or prop; _it left all of them, but its log shows a failure_",
      fix: 'Read the diagnosis or the log, and run `ingest` again',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
