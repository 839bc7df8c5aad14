import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, LFS_POINTER, trafficFile } from '@carla/fixtures';
import { describe, expect, test } from 'vitest';
import { ue4 } from '../support/cli.js';

const [ROADS, MESH] = ['OpenDrive/Town02.xodr', 'Nav/Town02.bin'];
// The test edits the built folder, which a build would otherwise refuse to replace.
const BUILD_AGAIN = ['build', '--ignore', 'user-files'];

describe.skipIf(!HAS_CORPUS)("a checkout with Town02's real roads and mesh", () => {
  test('builds into a passing package, and doctor, lint and inspect name each defect put into them', async () => {
    const real = {
      [ROADS]: readFileSync(join(CORPUS, 'roads/Town02_Aurova.xodr')),
      [MESH]: readFileSync(join(CORPUS, 'roads/Town02_Aurova.bin')),
    };
    const checkout = await ue4({ branch: 'ue4/0.9.16' });
    const release = join(checkout.dist, 'CARLA_Shipping_0.9.16/LinuxNoEditor');
    const [source, staged] = [checkout.content, join(release, 'CarlaUE4/Content')].map((folder) =>
      join(folder, 'Carla/Maps'),
    );
    const put = (files, ...folders) => {
      for (const folder of folders)
        for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folder, file), bytes);
    };
    // The corpus has no cache, so this one holds only the start of Town02's first road.
    put({ ...real, 'TM/Town02.bin': trafficFile({ roads: 1, length: 5 }) }, source);

    const { path: definition } = await checkout.json(['define', 'Two', '--map', 'Town02']);
    const built = await checkout.json(['build', '--strict', '--packages', 'Carla,Two']);
    expect(built.ok).toBe(true);
    for (const { maps } of built.packages)
      expect(maps).toContainEqual(expect.objectContaining({ name: 'Town02', roads: true, navigation: true }));

    const half = (file) => real[file].subarray(0, real[file].length / 2);
    const defects = [
      [
        { [ROADS]: LFS_POINTER, [MESH]: LFS_POINTER },
        /Town02\.xodr is a Git LFS pointer.*git lfs pull/,
        /Town02\.bin is a Git LFS pointer/,
      ],
      [
        { [ROADS]: half(ROADS), [MESH]: half(MESH) },
        /Town02\.xodr is broken XML at line \d+/,
        /Town02\.bin is cut/,
      ],
      [{ [ROADS]: '', [MESH]: '' }, /Town02\.xodr is empty/, /Town02\.bin is empty/],
    ];
    for (const [files, ofRoads, ofMesh] of defects) {
      put(files, source, staged);
      const verdicts = {
        'road-staging': BUILD_AGAIN,
        'package-definition': ['lint', definition],
        'map-roads': ['inspect', release],
      };
      for (const [id, args] of Object.entries(verdicts)) {
        const report = await checkout.json(args);
        expect(report).toMatchObject({ failed: [id], warned: expect.arrayContaining(['map-navigation']) });
        expect(report.about(id)).toMatch(ofRoads);
        expect(report.about('map-navigation')).toMatch(ofMesh);
      }
    }

    put(real, source, staged);
    put({ 'Town02.umap': readFileSync(join(source, 'Town02.umap')) }, staged);
    rmSync(join(staged, 'Town01.uexp'));
    rmSync(join(release, 'Engine'), { recursive: true });
    const damaged = await checkout.json(['inspect', release]);
    expect(damaged.failed).toEqual(expect.arrayContaining(['assets', 'boot-files']));
    expect(damaged.about('assets')).toMatch(/Town01/);
    expect(damaged.about('assets')).toMatch(/Town02.*cooked/);

    truncateSync(join(source, 'Sublevels/Town02_Opt/Town02_Opt_Props.umap'), 100);
    const doomed = await checkout.json(BUILD_AGAIN);
    expect(doomed).toMatchObject({ failed: ['references'], log: null });
    expect(doomed.about('references')).toContain('Town02_Opt_Props');
  });
});
