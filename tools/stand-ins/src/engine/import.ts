import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { assetBytes, type AssetSpec } from '@carla/fixtures';
import { writeFiles } from '../files.js';
import { finishCommandlet, refusesUser } from './cook.js';
import { option, printStamped, type Invocation } from './program.js';
import type { Project } from './project.js';

/** Gives the errors that it logs. */
type Commandlet = (invocation: Invocation, packageName: string) => string[];

const COMMANDLETS: Partial<Record<string, Commandlet>> = {
  ImportAssets: importAssets,
  MoveAssets: moveAssets,
  PrepareAssetsForCooking: saveLevels,
  LoadAssetMaterials: () => [],
};

// The first that matches wins, and any other mesh is terrain.
const LABELS = {
  Road: /Roads?_Road/i,
  RoadLine: /Roads?_Marking/i,
  Terrain: /Terrain/i,
  SideWalk: /Roads?_(?:Sidewalk|Curb|Gutter)/i,
};

/** Runs an editor step of CARLA's map import. Gives undefined when the arguments ask for something else. */
export function runImportStep(invocation: Invocation): number | Promise<number> | undefined {
  const { args, state } = invocation;
  const name = option(args, 'run') ?? '';
  const commandlet = COMMANDLETS[name];
  if (!commandlet || (commandlet === saveLevels && option(args, 'OnlyPrepareMaps') !== '1')) return undefined;
  if (refusesUser(invocation, printStamped)) return 134;
  if (state.has(`import-crashes:${name}`)) process.kill(process.pid, 'SIGSEGV');
  if (state.has(`import-hangs:${name}`)) return state.idle();
  return finishCommandlet(commandlet(invocation, option(args, 'PackageName') ?? ''), 0, printStamped);
}

function importAssets({ args, project, state }: Invocation): string[] {
  const { ImportGroups: groups } = JSON.parse(readFileSync(option(args, 'importSettings') ?? '', 'utf8')) as {
    ImportGroups: { DestinationPath: string; FileNames: string[] }[];
  };
  const errors: string[] = [];
  for (const { DestinationPath: folder, FileNames: files } of groups) {
    for (const file of files) {
      const stem = basename(file, '.fbx').replaceAll('.', '_');
      const nodes = state.has(`import-rejects:${stem}`) ? [] : meshNodesOf(file);
      if (nodes.length === 0) errors.push('LogAutomatedImport: Error: Failed to import all assets in group');
      for (const node of nodes)
        save(project, { path: `${folder}/${nodes.length > 1 ? `${stem}_${node}` : stem}` });
    }
  }
  return errors;
}

// A node's name stands before its class in a binary FBX, and after it in a text one.
function meshNodesOf(file: string): string[] {
  const text = existsSync(file) ? readFileSync(file, 'latin1').replaceAll('\0\x01', '<<') : '';
  return [...text.matchAll(/\w+(?=<<Model)|(?<="Model::)\w+/g)].map(([name]) => name);
}

// `-Maps=A B` arrives as two arguments, so only the first map is sorted.
function moveAssets({ args, project }: Invocation, name: string): string[] {
  const map = option(args, 'Maps') ?? '';
  for (const mesh of map === '' ? [] : meshesIn(project, `/Game/${name}/Maps/${map}`)) {
    const asset = posix.basename(mesh);
    const [label] = Object.entries(LABELS).find(([, pattern]) => pattern.test(asset)) ?? ['Terrain'];
    save(project, { path: `/Game/${name}/Static/${label}/${map}/${asset}` });
    rmSync(project.path(`${mesh.replace('/Game', 'Content')}.uasset`));
  }
  return [];
}

function saveLevels({ project }: Invocation, name: string): string[] {
  const { maps } = JSON.parse(project.read(`Content/${name}/Config/${name}.Package.json`)) as {
    maps: { name: string; path: string }[];
  };
  // A level that exists is kept, without a word.
  const saveLevel = (path: string, imports: string[]): void => {
    if (project.asset(path) === undefined) save(project, { path, className: 'World', imports });
  };
  for (const { name: map, path: folder } of maps) {
    const meshes = [folder, ...Object.keys(LABELS).map((label) => `/Game/${name}/Static/${label}/${map}`)]
      .flatMap((place) => meshesIn(project, place))
      .filter((mesh) => !/light|sign/i.test(posix.basename(mesh)));
    const ofTile = (x: number, y: number): string[] =>
      meshes.filter((mesh) => new RegExp(`_Tile_${x}_${y}(?!\\d)`).test(mesh));
    // Each row ends at its first tile without a mesh, and the map at the first row that starts with one.
    for (let y = 0; ofTile(0, y).length > 0; y++)
      for (let x = 0; ofTile(x, y).length > 0; x++)
        saveLevel(`${folder}/${map}_Tile_${x}_${y}`, ofTile(x, y));
    saveLevel(`${folder}/${map}`, meshes.some((mesh) => mesh.includes('_Tile_')) ? [] : meshes);
  }
  return [];
}

function meshesIn(project: Project, folder: string): string[] {
  return project.packagesIn(folder).filter((path) => project.asset(path)?.className === 'StaticMesh');
}

function save(project: Project, asset: AssetSpec): void {
  const file = `${asset.path.replace('/Game', 'Content')}.${asset.className === 'World' ? 'umap' : 'uasset'}`;
  writeFiles(project.folder, { [file]: assetBytes(asset) });
}
