import { assetBytes, tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { why } from '../../src/index.js';
import { ue5 } from '../support.js';

test('why says when a cooked static mesh is in no definition', async () => {
  const cooked = (name: string, className = 'StaticMesh') => ({
    [`CarlaUE4/Content/P/${name}.uasset`]: assetBytes({ path: `/Game/P/${name}`, className, cooked: true }),
  });
  const folder = await writeTree(tempFolder(onTestFinished), {
    ...cooked('Bench'),
    ...cooked('Ball'),
    ...cooked('Paint', 'Material'),
    'CarlaUE4/Content/P/Config/P.Package.json': JSON.stringify({
      maps: [],
      props: [{ name: 'Bench', path: '/Game/P/Bench.Bench', size: 'small' }],
    }),
  });
  const isNoted = async (name: string) => (await why(name, folder)).notes.join().includes('in no definition');
  expect(await Promise.all(['Ball', 'Bench', 'Paint'].map(isNoted))).toEqual([true, false, false]);
});

test('why says so of a mesh in an IoStore container too, unless the prop catalogue has it', async () => {
  const classes = { Ball: 'StaticMesh', Bench: 'StaticMesh', Paint: 'Material' };
  const catalogue = JSON.stringify({ Props: [{ Name: 'Bench', Mesh: '/Game/P/Bench.Bench' }] });
  const { folder } = await ue5({
    content: { 'Carla/Config/PropParameters.json': catalogue },
    extraAssets: Object.entries(classes).map(([name, className]) => ({
      path: `CarlaUnreal/Content/P/${name}.uasset`,
      imports: [],
      className,
    })),
  });
  const isNoted = async (name: string) => (await why(name, folder)).notes.join().includes('in no definition');
  expect(await Promise.all(Object.keys(classes).map(isNoted))).toEqual([true, false, false]);
});
