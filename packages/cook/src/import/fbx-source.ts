import { open } from 'node:fs/promises';
import { basename, dirname, join, resolve, win32 } from 'node:path';
import { briefList, counted, isFile } from '@carla/kit';
import type { Finding, MeshesByRole } from '@carla/report';
import {
  isWalkable,
  meshRole,
  readFbx,
  scriptBreakerIn,
  skippedWordIn,
  type FbxData,
  type FbxTexture,
} from '@carla/rules';
import { checkVerdict, findingsOn } from './findings.js';
import { stemOf } from './scan.js';

/** An FBX, with what is wrong with it whatever it is imported as. */
export interface FbxSource extends FbxData {
  path: string;
  findings: Finding[];
}

const IMAGE_ENDING = /\.(?:bmp|dds|exr|hdr|jpe?g|pcx|png|psd|tga|tiff?)$/i;

/** @param isImported whether an import names the file, so that a name that breaks the import fails */
export async function readFbxSource(
  path: string,
  isImported: boolean,
  signal?: AbortSignal,
): Promise<FbxSource> {
  const data = await readFbxFile(path, signal);
  const findings = [...checkVerdict(path, data), ...checkTextures(path, data.textures)];
  const character = scriptBreakerIn(basename(path));
  if (character !== undefined) {
    const message = `its name contains ${character}, which breaks CARLA's import`;
    findings.push(
      findingsOn(path)[isImported ? 'fail' : 'warn'](message, 'Rename it with letters, digits and "_" only.'),
    );
  }
  return { ...data, path, findings };
}

/** The meshes of a map's files by what they become, or null unless all the files were read. */
export function sortMeshes(sources: readonly FbxSource[]): MeshesByRole | null {
  if (sources.some(({ status }) => status !== 'pass')) return null;
  const sorted: MeshesByRole = { road: [], roadLine: [], sidewalk: [], terrain: [], leftOut: [] };
  for (const { path, meshes } of sources)
    for (const mesh of meshes) sorted[meshRole(stemOf(path), mesh)].push(mesh.name);
  return sorted;
}

/** Warns of the meshes that CARLA would skip for the word "light" or "sign". */
export function checkSkippedMeshes({ path, meshes }: FbxSource): Finding[] {
  const { warn } = findingsOn(path);
  const word = skippedWordIn(stemOf(path));
  if (word !== undefined && meshes.length > 0)
    return [
      warn(
        `CARLA would leave out every mesh, because the file's name contains "${word}"`,
        'Rename the file without "light" or "sign".',
      ),
    ];
  const skipped = meshes.filter((mesh) => meshRole('', mesh) === 'leftOut').map(({ name }) => name);
  if (skipped.length === 0) return [];
  const message = `CARLA would leave out ${counted(skipped.length, 'mesh', 'meshes')} with "light" or "sign" in the name or in that of a material: ${briefList(skipped)}`;
  return [
    warn(
      message,
      'Rename those that you need. CARLA places traffic lights and signs itself, from the roads.',
    ),
  ];
}

/**
 * Warns when the names of a map's meshes would give it no road, or no sidewalk for pedestrians.
 *
 * @param place the file that the findings name
 */
export function checkSurfaces(place: string, sources: readonly FbxSource[], isTiled: boolean): Finding[] {
  const sorted = sortMeshes(sources);
  if (sorted === null) return [];
  const { warn } = findingsOn(place);
  const fix = (name: string): string =>
    `Put ${name} in the names of those meshes. RoadRunner does so with "Split by Segmentation".`;
  const meshes = sources.flatMap((source) => source.meshes);
  const findings: Finding[] = [];
  // A road that is left out for its name has a warning of its own.
  if (
    sorted.road.length === 0 &&
    !sorted.leftOut.some((name) => meshRole('', { name, materials: [] }) === 'road')
  )
    findings.push(
      warn('no mesh is named as a road, so the roads would be labelled as terrain', fix('Road_Road')),
    );
  // CARLA builds no navigation for a tiled map.
  if (!isTiled && !meshes.some(isWalkable))
    findings.push(
      warn(
        'no mesh is named as a sidewalk, so pedestrians would have nowhere to start',
        fix('Road_Sidewalk'),
      ),
    );
  const tileLike = isTiled ? undefined : meshes.find(({ name }) => /_Tile_/i.test(`_${name}`));
  if (tileLike !== undefined)
    findings.push(
      warn(
        `the mesh ${tileLike.name} would make CARLA take the map for a tiled one`,
        'Rename it without "Tile_".',
      ),
    );
  return findings;
}

async function readFbxFile(path: string, signal: AbortSignal | undefined): Promise<FbxData> {
  const file = await open(path);
  try {
    let buffer = Buffer.alloc(0);
    return await readFbx({
      size: (await file.stat()).size,
      async read(position, length) {
        signal?.throwIfAborted();
        if (buffer.length < length) buffer = Buffer.alloc(length);
        return buffer.subarray(0, (await file.read(buffer, 0, length, position)).bytesRead);
      },
    });
  } finally {
    await file.close();
  }
}

function checkTextures(path: string, textures: readonly FbxTexture[]): Finding[] {
  const { warn } = findingsOn(path);
  const namesOf = (some: readonly FbxTexture[]): string[] => some.map(fileNameOf);
  const absent = namesOf(textures.filter((texture) => !texture.isEmbedded && !isOnDisk(texture, path)));
  const odd = namesOf(textures).filter((name) => !IMAGE_ENDING.test(name));
  const findings: Finding[] = [];
  if (absent.length > 0)
    findings.push(
      warn(
        `${counted(absent.length, 'texture is', 'textures are')} neither embedded nor on disk: ${briefList(absent)}`,
        'Copy them next to the FBX, or export it with embedded textures.',
      ),
    );
  if (odd.length > 0)
    findings.push(
      warn(
        `the editor may not know the format of ${counted(odd.length, 'texture')}: ${briefList(odd)}`,
        'Export them as .png, .jpg or .tga files.',
      ),
    );
  return findings;
}

function fileNameOf({ relativePath, authorPath }: FbxTexture): string {
  return win32.basename(relativePath || authorPath);
}

function isOnDisk(texture: FbxTexture, fbx: string): boolean {
  const name = fileNameOf(texture);
  return (
    [texture.relativePath, texture.authorPath, name, join(`${stemOf(fbx)}.fbm`, name)]
      .map((path) => path.replaceAll('\\', '/'))
      // On Windows, a look at a path that starts with two slashes would contact the computer that it names.
      .some((path) => !path.startsWith('//') && isFile(resolve(dirname(fbx), path)))
  );
}
