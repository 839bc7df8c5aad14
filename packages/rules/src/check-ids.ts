import type { CheckTables, IdsOf } from '@carla/report';

/** The checks that libraries on both sides of a build make, and that therefore have their home here. */
export const CHECKS = {
  build: {
    'road-staging': {
      meaning:
        'A map would be cooked without its `.xodr`, or with one that will not load; _one that loads wrongly_',
      fix: '`scope --fix`, or add the file or the ini line',
    },
    references: {
      meaning: 'Something that the cook would load cannot be loaded; _it names an asset that does not exist_',
      fix: 'Restore the asset, or mend the one that names it',
    },
  },
  artifact: {
    archive: {
      meaning: 'It is cut short, has a wrong checksum, or a member would land outside',
      fix: 'Copy or build it again',
    },
    'map-roads': {
      meaning: 'A playable map has no `.xodr`, or one that CARLA cannot load; _one that it loads wrongly_',
      fix: 'Put a sound one in `OpenDrive/` beside the map',
    },
    'map-navigation': {
      meaning: '_Without a sound `Nav` mesh that has sidewalks, pedestrians cannot walk_',
      fix: 'Build it with RecastBuilder, and stage it',
    },
    'map-traffic': {
      meaning:
        '_Without `TM` data, Traffic Manager starts slowly. Data that is damaged, or made for other roads, can crash it_',
      fix: 'Generate it, and stage it',
    },
    'unfinished-import': {
      meaning: 'An import or a removal was interrupted',
      fix: 'Run `import` or `remove` again',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
