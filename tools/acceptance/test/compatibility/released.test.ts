import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tarFolder, writeTree, writeUe4AssetPackage, writeUe4Release } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { REPOSITORY, scratch, ue4 } from '../support/cli.js';
import { typeErrors } from '../support/type-errors.js';
import released from './exports-61914d6.json';

test('a program written against release 61914d6 compiles, finds every export, and gives the same answers', async () => {
  const cwd = scratch();
  const everyExport = Object.entries(released).map(
    ([module, names], index) =>
      `import type { ${names.map((name) => `${name} as ${name}${index}_`).join(', ')} } from '${module}';`,
  );
  const compilerOptions = { noEmit: true, noUnusedLocals: false, allowJs: true };
  await writeTree(cwd, {
    'tsconfig.json': JSON.stringify({ extends: join(REPOSITORY, 'tsconfig.base.json'), compilerOptions }),
    'exports.mts': everyExport.join('\n'),
    'build.log': 'tar: write error: No space left on device\nmake: *** [package] Error 2\n',
  });
  copyFileSync(join(import.meta.dirname, 'program-61914d6.mts'), join(cwd, 'program.mts'));
  symlinkSync(join(REPOSITORY, 'node_modules'), join(cwd, 'node_modules'));
  expect(await typeErrors(cwd)).toBe('');

  await writeUe4Release(join(cwd, 'release'), { maps: ['Town10HD_Opt', 'Town01', 'OpenDriveMap'] });
  await writeUe4AssetPackage(join(cwd, 'Park'), { name: 'Park', maps: ['/Game/Park/Maps/Lake/Lake'] });
  await tarFolder(join(cwd, 'Park'), join(cwd, 'Park.tar.gz'));
  const { root, env } = await ue4();
  const { stdout } = await execa(
    process.execPath,
    ['--import=tsx', '--conditions=@carla/source', 'program.mts', cwd, root, env.UE4_ROOT],
    { cwd },
  );
  expect(JSON.parse(stdout)).toEqual({
    inspected: [true, true],
    read: true,
    listed: ['CarlaUE4/Content/Carla/Maps/Town01.umap'],
    imported: [true, ['Lake'], []],
    differs: 1,
    rendered: [true, true, true],
    config: 'Development',
    cause: 'disk-full',
    code: 'not-found',
    helpers: [true, true, '+DirectoriesToAlwaysStageAsUFS=(Path="A")', 'Debug', null, []],
  });
});
