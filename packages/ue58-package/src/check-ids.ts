import type { CheckId, CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  build: {
    'cook-errors': {
      meaning: '_UE 5.8: `CARLA_IGNORE_COOK_ERRORS` lets a broken cook through_',
      fix: 'Turn it off',
    },
    town15: { meaning: 'UE 5.8: Town15 cannot be cooked before CARLA 1.0', fix: 'Leave it out of `--maps`' },
    'ofpa-mount': { meaning: '_UE 5.8: a World Partition map would load empty_', fix: 'Update the checkout' },
  },
  addOn: {
    'pack-tool': {
      meaning: "The checkout's `carla_pack.py` does not run, or lacks an option that this pack needs",
      fix: 'Install Python; update the checkout',
    },
    'pack-name': {
      meaning: "A pack's name is reserved or not valid, or its version is",
      fix: 'Choose another',
    },
    'pack-sources': {
      meaning: 'Your own sources of this pack hold other maps, props or another version than were asked for',
      fix: 'Ask for what they hold, or choose another name',
    },
    'pack-maps': {
      meaning: 'A map does not exist, or the base has it already',
      fix: 'Leave it out, or build a base without it',
    },
    'release-metadata': {
      meaning: "The base's release metadata is unreadable, or is another build's",
      fix: 'Use the one that was built with the package',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The failures that `ignore` cannot excuse when a scope is set, because the job is then not done. */
export const BINDING_CHECKS: readonly string[] = ['build', 'build-lock'] satisfies CheckId[];
