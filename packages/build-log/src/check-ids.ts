import type { CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  artifact: {
    build: {
      meaning: 'The log shows a failure. `build` does not let you ignore it',
      fix: 'That of the diagnosis',
    },
  },
  server: {
    'server-boot': {
      meaning: 'The server ended, or had no episode with advancing frames in time',
      fix: 'Read its last output; `--timeout`',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
