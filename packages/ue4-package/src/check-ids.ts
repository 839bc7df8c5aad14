import type { CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  build: {
    downloads: {
      meaning:
        '_The build still has to download from an address that is known to be dead. Nothing is contacted_',
      fix: 'Put the new address into the script',
    },
    'optional-modules': {
      meaning:
        '_UE4: the cook would switch off Chrono, PyTorch or CarSim, or the checkout has no such module_',
      fix: 'Pass its option after `--`',
    },
    'stale-tar': { meaning: 'UE4: the build would append to an old `.tar`', fix: '`--clean`' },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
