import { posix } from 'node:path';
import { assetBytes } from '@carla/fixtures';
import { listFiles, writeFiles } from '../../files.js';
import { finishCommandlet } from '../cook.js';
import { option, printStamped, type Invocation } from '../program.js';
import type { Project } from '../project.js';

type JsonObject = Record<string, unknown>;

/** CARLA's commandlet that turns a `*.Package.json` into the list of maps to cook. */
export function prepareAssets({ args, project }: Invocation): number {
  const name = option(args, 'PackageName') ?? '';
  const file = listFiles(project.path('Content')).find(
    (path) => posix.basename(path) === `${name}.Package.json`,
  );
  if (file === undefined) {
    return finishCommandlet(['LogTemp: Error: Package json file not found.'], 0, printStamped);
  }

  const errors: string[] = [];
  const field = (object: JsonObject, key: string, type: string): unknown => {
    if (key in object) return object[key];
    printStamped(`LogJson: Warning: Field ${key} was not found.`);
    errors.push(`LogJson: Error: Json Value of type 'Null' used as a '${type}'.`);
    return type === 'Array' ? [] : '';
  };
  const definition = parse(project.read(`Content/${file}`));
  const maps = (field(definition, 'maps', 'Array') as JsonObject[]).flatMap((map) => {
    field(map, 'use_carla_materials', 'Boolean');
    return withTiles(project, String(field(map, 'path', 'String')), String(field(map, 'name', 'String')));
  });
  const props = (field(definition, 'props', 'Array') as JsonObject[]).map((prop) =>
    String(field(prop, 'path', 'String')),
  );
  if (props.length > 0) maps.push(writePropsMap(project, name, props));

  writeFiles(project.path('Content'), {
    'PackagePath.txt': project.path('Content', file),
    'MapPathsLinux.txt': maps.join('+'),
    'MapPaths.txt': maps.map((map) => `${map}\n`).join(''),
  });
  return finishCommandlet(errors, 0, printStamped);
}

// Unreal accepts a comma before `]`. CARLA takes a file that does not parse for an empty one, silently.
function parse(text: string): JsonObject {
  try {
    return JSON.parse(text.trim().replace(/,\s*]/g, ']')) as JsonObject;
  } catch {
    return { maps: [], props: [] };
  }
}

function withTiles(project: Project, folder: string, name: string): string[] {
  const nearby = folder.startsWith('/Game/') ? project.packagesIn(folder) : [];
  const tiles = nearby.filter((path) => path.includes(`${name}_Tile_`));
  printStamped(`LogTemp: Warning: Found ${tiles.length} tiles`);
  return [`${folder}/${name}`, ...tiles];
}

// Every mesh in a prop's folder is placed, bar those with `light` or `sign` in their own or a material's name.
function writePropsMap(project: Project, name: string, props: string[]): string {
  const packagePath = `/Game/${name}/Maps/PropsMap/PropsMap`;
  if (project.asset(packagePath) !== undefined) return packagePath;
  const meshes = props
    .filter((prop) => prop.startsWith('/Game/'))
    .flatMap((prop) => project.packagesIn(posix.dirname(prop)))
    .flatMap((path) => project.asset(path) ?? [])
    .filter(({ className }) => className === 'StaticMesh')
    .filter(
      (mesh) => ![mesh.packagePath, ...mesh.imports].some((path) => /light|sign/i.test(posix.basename(path))),
    );
  writeFiles(project.path('Content', name), {
    'Maps/PropsMap/PropsMap.umap': assetBytes({
      path: packagePath,
      className: 'World',
      imports: meshes.map((mesh) => mesh.packagePath),
    }),
  });
  return packagePath;
}
