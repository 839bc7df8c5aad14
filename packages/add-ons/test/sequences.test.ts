import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { roadFile, writeTree, writeUe4Release, writeUe5Package } from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importAddOns, listAddOns, removeAddOn } from '../src/index.js';
import { assetPackage, contentPack, cookedAsset, failures, NEW, OLD, scratch, snapshot } from './support.js';
import { killAtRename } from './writes.js';

const RUNS = Number(process.env.CARLA_SEQUENCE_RUNS ?? 2);

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));
const text = (path) => (mark) => ({ [path]: { content: `"edit ${mark}"` } });
const roads = (path) => (mark) => ({ [path]: { content: `${roadFile()}<!-- edit ${mark} -->` } });
const recook = (stem) => (mark) => under('CarlaUE4/Content', cookedAsset(stem, 1000 + mark, { times: [] }));

/** Asset packages that share a name, cook shared assets in different ways, need each other, or would do harm. */
async function ue4() {
  const { folder: release } = await writeUe4Release(join(scratch(), 'release'), {
    maps: ['Town01'],
    content: cookedAsset('Shared/SM_Stock', 100, { times: [] }),
  });
  const make = (name, map, size, times, { imports = [], content = {} } = {}) =>
    assetPackage(scratch(), name, {
      maps: [{ map: `/Game/${name}/Maps/${map}/${map}`, imports: ['/Game/Shared/SM_Rock', ...imports] }],
      props: [],
      content: {
        ...cookedAsset('Shared/SM_Stock', size, { times }),
        ...cookedAsset('Shared/SM_Rock', size, { times }),
        'Shared/notes.txt': { content: `${size}`, modified: times[0] },
        ...content,
      },
    });
  const cut = { 'Carla/Maps/OpenDrive/Town01.xodr': { content: '<OpenDRIVE>', modified: NEW } };
  return {
    release,
    archives: [
      await make('map_package', 'North', 200, [NEW, NEW], { content: cookedAsset('North/SM_Pole', 200) }),
      await make('map_package', 'North', 300, [NEW, OLD]),
      await make('map_package', 'South', 400, [OLD, NEW]),
      await make('Zoo', 'Zoo', 500, [OLD, OLD], { imports: ['/Game/North/SM_Pole'] }),
      await make('Harm', 'Harm', 600, [NEW, NEW], { content: cut }),
    ],
    edits: [
      text('CarlaUE4/Content/Shared/notes.txt'),
      roads('CarlaUE4/Content/map_package/Maps/North/OpenDrive/North.xodr'),
      ...['Shared/SM_Stock', 'Shared/SM_Rock', 'North/SM_Pole'].map(recook),
    ],
  };
}

/** Two versions of a pack, and a pack that needs the first of them. */
async function ue5() {
  const { folder: release } = await writeUe5Package(join(scratch(), 'release'));
  const crane = [{ path: 'CarlaUnreal/Content/Harbor/SM_Crane.uasset', content: 'crane' }];
  const dock = 'CarlaUnreal/Packs/Dock';
  return {
    release,
    archives: [
      await contentPack(scratch(), 'Dock', { extraAssets: crane, content: { 'Config/Old.json': '{}' } }),
      await contentPack(scratch(), 'Dock', { manifest: { version: '2.0.0' } }),
      await contentPack(scratch(), 'Pier', {
        maps: [{ map: '/Pier/Maps/Pier', imports: ['/Game/Harbor/SM_Crane'] }],
      }),
    ],
    edits: [
      text(`${dock}/Content/Config/Old.json`),
      text(`${dock}/notes.txt`),
      roads(`${dock}/Content/Maps/OpenDrive/DockTown.xodr`),
    ],
  };
}

const step = fc.record({
  action: fc.constantFrom('import', 'force', 'force', 'edit', 'edit', 'remove'),
  choice: fc.nat(59),
  killAt: fc.option(fc.integer({ min: 1, max: 14 }), { freq: 2 }),
});

test.each([ue4, ue5])(
  'no sequence of imports, edits, kills and removals loses an edit or breaks a release (%#)',
  async (prepare) => {
    const { release, archives, edits } = await prepare();
    const seen = new Set();
    const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 10 }), async (steps) => {
      const root = join(scratch(), 'release');
      cpSync(release, root, { recursive: true, preserveTimestamps: true });
      const written = new Set();
      const isUnfinished = () => existsSync(join(root, '.carla-package/unfinished'));
      const first = { action: 'import', choice: 0, killAt: null };
      let didPass = true;

      for (const [mark, { action, choice, killAt }] of [first, ...steps, first].entries()) {
        const pick = (list) => list[choice % list.length];
        if (action === 'edit') {
          const files = pick(edits)(mark);
          // What users overwrite themselves is not ours to keep.
          for (const path of Object.keys(files).filter((one) => existsSync(join(root, one))))
            written.delete(readFileSync(join(root, path), 'latin1'));
          await writeTree(root, files);
          for (const path of Object.keys(files)) written.add(readFileSync(join(root, path), 'latin1'));
          didPass = !isUnfinished() && (await inspect(root)).ok;
          continue;
        }

        const { name } = pick((await listAddOns(root)).addons) ?? {};
        const job = async () => {
          const report = await (action === 'remove' && name && !isUnfinished()
            ? removeAddOn(name, root)
            : importAddOns(pick(archives), root, { force: action === 'force' }));
          seen.add(report.verdict);
        };
        await (killAt === null ? job() : killAtRename(killAt, job));

        const files = await snapshot(root);
        const contents = new Set(Object.values(files).map(({ content }) => content));
        expect([...written].filter((content) => !contents.has(content))).toEqual([]);
        if ('.carla-package/edited/' in files) seen.add('set aside');
        if (isUnfinished()) seen.add('killed');
        else {
          const report = await inspect(root);
          if (didPass) expect([report.verdict, ...failures(report)]).toEqual(['ok']);
          didPass = report.ok;
        }
      }
    });
    await fc.assert(property, { seed: 21, numRuns: RUNS, endOnFailure: true });
    expect([...seen].sort()).toEqual(['failed', 'killed', 'ok', 'set aside']);
  },
);
