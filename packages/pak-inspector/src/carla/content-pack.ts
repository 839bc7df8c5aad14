import { PackagingError, type Depth, type TaskOptions } from '@carla/report';
import { attempt, reasonOf } from '../io/faults.js';
import { Progress } from '../io/progress.js';
import { folderOf, nameOf } from '../io/paths.js';
import { byPosition } from '../storage/store.js';
import type { FileView, LooseFile } from '../view/file-view.js';
import { totalSize } from '../view/read-order.js';

/** A map that a pack's manifest declares. */
export interface PackMap {
  name: string;
  /** Whether the manifest says that it was added without an OpenDRIVE file. */
  isRoadless: boolean;
}

/** A CARLA 1.0 content pack, on its own or installed. */
export interface ContentPack {
  /** Of its manifest. */
  path: string;
  name: string;
  /** Why the manifest could not be read. */
  fault: string | undefined;
  version: string | undefined;
  baseRelease: string | undefined;
  platform: string | undefined;
  maps: PackMap[];
  /** SHA-256 by path relative to the package. */
  hashes: Map<string, string>;
}

/** How a pack's files compare with its manifest. */
export interface PackFiles {
  missing: string[];
  changed: string[];
  hashed: number;
}

export const MANIFEST_PATH = /^(?:CarlaUnreal\/Packs\/[^/]+\/)?carla-pack\.json$/;

export async function readContentPack(
  view: FileView,
  file: LooseFile,
  fallbackName: string,
): Promise<ContentPack> {
  const folder = folderOf(file.path);
  const bytes = await attempt(() => view.bytes(file));
  const manifest = bytes instanceof PackagingError ? bytes.message : parseObject(bytes);
  const fields = typeof manifest === 'string' ? {} : manifest;
  return {
    path: file.path,
    name: text(fields.name) ?? (folder === '' ? fallbackName : nameOf(folder.slice(0, -1))),
    fault: typeof manifest === 'string' ? manifest : undefined,
    version: text(fields.version),
    baseRelease: text(fields.base_release),
    platform: text(fields.platform),
    maps: (Array.isArray(fields.maps) ? fields.maps : []).flatMap((map: unknown) => {
      const { name, package: packagePath, xodr } = fieldsOf(map);
      const written = text(map) ?? text(name) ?? text(packagePath);
      return written === undefined ? [] : [{ name: nameOf(written), isRoadless: xodr === '' }];
    }),
    hashes: new Map(
      Object.entries(fieldsOf(fields.files)).flatMap(([path, hash]) => {
        const digest = text(hash)
          ?.replace(/^sha256:/, '')
          .toLowerCase();
        return digest === undefined ? [] : [[folder + path, digest] as const];
      }),
    ),
  };
}

/** Quick looks only for missing files, and structural hashes all but the `.ucas` files, which are the bulk. */
export async function comparePackFiles(
  view: FileView,
  pack: ContentPack,
  depth: Depth,
  task: TaskOptions,
): Promise<PackFiles> {
  const present = view.loose.filter(({ path }) => pack.hashes.has(path));
  const due = present.filter(
    ({ path }) => depth === 'full' || (depth === 'structural' && !/\.ucas$/i.test(path)),
  );
  const progress = new Progress(task, `Checking ${pack.name}`, totalSize(due));
  const changed: string[] = [];
  for (const file of due.sort(byPosition)) {
    if ((await view.sha256(file, progress)) !== pack.hashes.get(file.path)) changed.push(file.path);
  }
  progress.finish();
  const paths = new Set(present.map(({ path }) => path));
  return { missing: [...pack.hashes.keys()].filter((path) => !paths.has(path)), changed, hashed: due.length };
}

/** @returns the object, or why there is none */
function parseObject(bytes: Buffer): Record<string, unknown> | string {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return fieldsOf(value) === value ? fieldsOf(value) : 'it is not a JSON object';
  } catch (error) {
    return `it is not valid JSON (${reasonOf(error)})`;
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : {};
}

function text(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;
}
