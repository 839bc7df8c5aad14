import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, CORPUS, HAS_CORPUS, LFS_POINTER, writeTree } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { ue58 } from '../support/cli.js';

const ROADS = 'Carla/Maps/OpenDrive/Town02.xodr';
const MESH = 'Carla/Maps/Nav/Town02.bin';

test.skipIf(!HAS_CORPUS)(
  'the real Town02 builds to a passing package, and each defect in its files is named',
  async () => {
    const [roads, mesh] = ['xodr', 'bin'].map((ending) =>
      readFileSync(join(CORPUS, `roads/Town02_Aurova.${ending}`)),
    );
    const checkout = await ue58({ state: '1.0' });
    await writeTree(checkout.content, {
      'Carla/Maps/Town02.umap': assetBytes({
        path: '/Game/Carla/Maps/Town02',
        className: 'World',
        engine: '5.8',
      }),
      [ROADS]: roads,
      [MESH]: mesh,
    });
    const built = await checkout.json(['build', '--maps', 'Town02', '--depth', 'full']);
    expect(built).toMatchObject({ failed: [], warned: ['map-traffic'] });
    expect(built.packages[0].maps).toContainEqual(
      expect.objectContaining({ name: 'Town02', roads: true, navigation: true }),
    );
    const cooks = checkout.runs().length;

    const defects = [
      [
        'build',
        LFS_POINTER,
        /Town02.xodr is a Git LFS pointer.*git lfs pull/,
        LFS_POINTER,
        /Town02.bin is a Git LFS pointer/,
      ],
      [
        'scope',
        roads.subarray(0, roads.length / 2),
        /Town02.xodr .*line \d+/,
        mesh.subarray(0, mesh.length / 2),
        /Town02.bin/,
      ],
      ['doctor', '', /Town02.xodr is empty/, '', /Town02.bin is empty/],
    ];
    for (const [command, badRoads, roadFault, badMesh, meshFault] of defects) {
      writeFileSync(join(checkout.content, ROADS), badRoads);
      writeFileSync(join(checkout.content, MESH), badMesh);
      const report = await checkout.json([command]);
      expect(report.failed).toEqual(['road-staging']);
      expect(report.about('road-staging')).toMatch(roadFault);
      expect(report.about('map-navigation')).toMatch(meshFault);
    }
    expect(checkout.runs()).toHaveLength(cooks);

    // Inspection, let past the checks, says the same of the same files.
    const forced = await checkout.json(['build', '--ignore', 'road-staging']);
    expect(forced.failed).toEqual(['map-roads']);
  },
);
