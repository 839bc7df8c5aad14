import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, LFS_POINTER, listTree, trafficFile, writeTree } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { neededLibraries } from '../../src/carla/contents/binary.js';
import { inspectAlike, said, ue4, ue5 } from '../support.js';

const DEMO = 'Content/Maps/Demo';
const ROADS = 'Content/Carla/Maps/OpenDrive/Town02.xodr';
const MESH = 'Content/Carla/Maps/Nav/Town02.bin';

const real = (path: string) => readFileSync(join(CORPUS, path));
const town02 = () => ({
  [ROADS.replace('Content/', '')]: real('roads/Town02_Aurova.xodr'),
  [MESH.replace('Content/', '')]: real('roads/Town02_Aurova.bin'),
  // The corpus has no cache, so this one holds only the start of Town02's first road.
  'Carla/Maps/TM/Town02.bin': trafficFile({ roads: 1, length: 5 }),
});

/** The files below a folder of the corpus's assets, as a tree to write. */
async function realAssets(folder: string, pattern = /\.u(?:asset|map|exp)$/) {
  const paths = (await listTree(join(CORPUS, 'assets', folder))).filter((path) => pattern.test(path));
  return Object.fromEntries(paths.map((path) => [path, real(join('assets', folder, path))]));
}

/** The project folder of a release with Town02's roads and mesh, and the cooked assets that have both halves. */
async function realRelease() {
  const assets = { ...(await realAssets('cooked-ue4')), [`${DEMO}/Demo_IAIKitchen.umap`]: null };
  return writeTree(join(await ue4({ content: town02() }), 'CarlaUE4'), assets);
}

/** The corpus holds only a few assets of each project, so their imports are absent. */
function faults({ findings }) {
  return findings
    .filter(({ status, id }) => status !== 'pass' && id !== 'release-size' && id !== 'imports')
    .map(({ status, id, message }) => `${status} ${id}: ${message}`);
}

describe.skipIf(!HAS_CORPUS)('with real files', () => {
  it('a UE4 release passes, with its roads measured and the imports that it lacks named', async () => {
    const report = await inspectAlike(join(await realRelease(), '..'));
    expect([report.ok, faults(report)]).toEqual([true, []]);
    expect(report.package?.maps[1]).toMatchObject({ name: 'Town02', navigation: true, roadLength: 2000 });
    expect(said(report, 'imports')).toMatch(/not in the package: .*\/Game\/.* \(for SL_/);
  });

  it('each defect that is put into them is named', async () => {
    const project = await realRelease();
    const at = (path: string) => join(project, path);
    cpSync(
      join(CORPUS, 'assets/cooked-ue4', DEMO, 'Demo_IAIKitchen.umap'),
      at(`${DEMO}/Demo_IAIKitchen.umap`),
    );
    writeFileSync(at('Content/Carla/Maps/Town03.umap'), real('roads/Town03_Aurova.umap'));
    truncateSync(at(`${DEMO}/SL_Demo_Items.uexp`), 60_000);
    truncateSync(at(`${DEMO}/SL_Demo_Lights.umap`), 20_000);
    cpSync(at(`${DEMO}/SL_CleaningDemo.uexp`), at(`${DEMO}/SL_Paper_Item.uexp`));
    writeFileSync(at('Plugins/URoboSim/Content/LinkMesh.uasset'), LFS_POINTER);
    rmSync(at('Plugins/URoboSim/Content/ROSCom.uasset'));
    truncateSync(at(ROADS), 500_000);
    truncateSync(at(MESH), 7000);
    expect(faults(await inspectAlike(join(project, '..')))).toEqual(
      [
        /^fail assets: Town03\.umap is the editor's file and not cooked/,
        /^fail assets: Demo_IAIKitchen\.umap lacks its \.uexp$/,
        /^fail assets: SL_Demo_Items\.umap needs a \.uexp of 67,063 bytes, and has one of 60,000/,
        /^fail assets: SL_Demo_Lights\.umap is cut short/,
        /^fail assets: SL_Paper_Item\.umap needs a \.uexp of 3,888 bytes/,
        /^fail assets: LinkMesh\.uasset is a Git LFS pointer/,
        /^fail assets: ROSCom\.uexp lacks its \.uasset/,
        /^fail map-roads: Town02: Town02\.xodr is broken XML at line \d{4}: /,
        /^warn map-navigation: Town02: Town02\.bin is cut short$/,
      ].map((words) => expect.stringMatching(words)),
    );
  });

  it('the loose assets of UE 5.4 to 5.8 pass, once the two meshes have the .ubulk that the corpus lacks', async () => {
    const content = await realAssets('cooked-ue5');
    const without = await inspectAlike((await ue5({ layout: 'loose', content })).folder);
    expect(said(without, 'assets').split('\n')).toEqual(Array(2).fill('SM_Cube.uasset lacks its .ubulk'));
    // Their headers list this much data in a separate file, which is more than their .uexp files could hold.
    content['5.5/SM_Cube.ubulk'] = Buffer.alloc(121_292);
    content['5.6/SM_Cube.ubulk'] = Buffer.alloc(19_708);
    const report = await inspectAlike((await ue5({ layout: 'loose', content })).folder);
    expect(report.findings.filter(({ id }) => id === 'assets')).toMatchObject([{ status: 'pass' }]);
  });

  it('Town02 is read from a compressed .pak', async () => {
    const { folder } = await ue5({ maps: ['Town02'], content: town02(), pak: { method: 'Zlib' } });
    const report = await inspectAlike(folder);
    expect([faults(report), report.package?.maps[0]?.roadLength]).toEqual([[], 2000]);
  });
});

it.skipIf(process.platform !== 'linux')(
  'the libraries of a real program are among those that ldd finds',
  async () => {
    const { system = [] } = (await neededLibraries(process.execPath)) ?? {};
    expect(system).toContain('libc.so.6');
    const linked = execFileSync('ldd', [process.execPath], { encoding: 'utf8' });
    expect(system.filter((name) => !linked.includes(name))).toEqual([]);
  },
);
