import { decodeText } from '@carla/kit';
import type { ParsedDefinition } from '@carla/package-json-schema';
import { PackagingError, type TaskOptions } from '@carla/report';
import { attempt } from '../io/faults.js';
import { folderOf, nameOf } from '../io/paths.js';
import { byPosition } from '../storage/store.js';
import type { LooseFile } from '../view/package-file.js';
import { MANIFEST_PATH } from './content-pack.js';
import { readLauncher } from './launcher.js';
import type { OpenedPackage } from './open.js';
import type { ContentPack } from './pack-manifest.js';
import { findBinaries, findLauncher, type Server } from './server.js';
import { parseVersionFile, type VersionFile } from './version-file.js';
import { readWheel, WHEEL_PATH, type Wheel } from './wheel.js';

/** What the small files of a package say. */
export interface Metadata {
  server: Server;
  versionFile: VersionFile | undefined;
  /** The stamp that came with content packs in CARLA 1.0, such as `carla-1.0-Linux`. */
  baseRelease: string | undefined;
  /** The copy of that stamp at the top of the package, if it differs from the server's own. */
  otherBaseRelease: string | undefined;
  wheels: Wheel[];
  packs: ContentPack[];
  /**
   * The definitions of an asset package or a pack. A release's are left out, because it ships definitions of maps that
   * it does not hold.
   */
  definitions: (ParsedDefinition & { path: string })[];
}

export async function readMetadata(
  { layout, names, view }: OpenedPackage,
  loose: readonly LooseFile[],
  task: TaskOptions,
): Promise<Metadata> {
  const { kind } = layout;
  const project = layout.line?.project;
  const binaries = findBinaries(loose, project);
  const launcher = findLauncher(loose, project, binaries);
  const server: Server = { launcher, binaries, script: undefined };
  const metadata: Metadata = {
    server,
    versionFile: undefined,
    baseRelease: undefined,
    otherBaseRelease: undefined,
    wheels: [],
    packs: [],
    definitions: [],
  };
  if (kind === 'container' || view.store.isBroken) return metadata;

  const bytes = async (file: LooseFile): Promise<Buffer> => {
    const content = await attempt(() => view.bytes(file));
    return content instanceof PackagingError ? Buffer.alloc(0) : content;
  };
  const text = async (file: LooseFile): Promise<string> => decodeText(await bytes(file));
  let topStamp: string | undefined;
  for (const file of loose.toSorted(byPosition)) {
    const { path } = file;
    if (path === 'VERSION') metadata.versionFile = parseVersionFile(await text(file));
    else if (path === 'BaseRelease') topStamp = (await text(file)).trim();
    else if (path === 'CarlaUnreal/BaseRelease') metadata.baseRelease = (await text(file)).trim();
    else if (file === launcher && path.endsWith('.sh'))
      server.script = readLauncher(await text(file), project ?? '');
    else if (WHEEL_PATH.test(path)) metadata.wheels.push(await readWheel(view, file, task));
    else if (MANIFEST_PATH.test(path)) {
      const { parsePackManifest } = await import('./pack-manifest.js');
      const folder = folderOf(path);
      const name = folder === '' ? (names[0] ?? '') : nameOf(folder.slice(0, -1));
      metadata.packs.push(parsePackManifest(await bytes(file), folder, name));
    } else if (kind !== 'release' && /\.Package\.json$/i.test(path)) {
      const { parseDefinition } = await import('@carla/package-json-schema');
      metadata.definitions.push({ ...parseDefinition(await bytes(file), { file: nameOf(path) }), path });
    }
  }
  metadata.baseRelease ??= topStamp;
  if (topStamp !== metadata.baseRelease) metadata.otherBaseRelease = topStamp;
  for (const list of [metadata.wheels, metadata.packs, metadata.definitions])
    list.sort((a, b) => (a.path < b.path ? -1 : 1));
  return metadata;
}
