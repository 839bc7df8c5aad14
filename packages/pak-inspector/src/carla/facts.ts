import type { PackageSummary, TaskOptions } from '@carla/report';
import type { LooseFile, PackageFile } from '../view/package-file.js';
import { identify, type Identity } from './identity.js';
import { isInUse, type Layout } from './layout.js';
import { gatherMaps, type MapContext, type Maps } from './maps.js';
import { readMetadata, type Metadata } from './metadata.js';
import type { OpenedPackage } from './open.js';

/** What a package's names and small files say, as plain data. */
export interface PackageFacts extends Metadata, Identity, Maps {
  kind: PackageSummary['kind'];
  layout: Layout;
  names: readonly string[];
  /** The files outside containers that the server uses. A second server tree is left out. */
  loose: readonly LooseFile[];
  /** All files, both loose ones and those in containers. */
  files: readonly PackageFile[];
  /** Files that the archive holds more than once. */
  repeated: readonly string[];
  /** Paths of the `.pak` and `.utoc` files. */
  containers: readonly string[];
  /** False when a container could not be listed, so that what is absent may be inside it. */
  isComplete: boolean;
}

export async function gatherFacts(
  opened: OpenedPackage,
  expectedMaps: readonly string[],
  task: TaskOptions,
  context: MapContext = {},
): Promise<PackageFacts> {
  const { layout, names, view } = opened;
  const { loose, files } = filesInUse(opened);
  const metadata = await readMetadata(opened, loose, task);
  return {
    ...metadata,
    ...identify(opened, metadata),
    ...gatherMaps(opened, files, metadata, expectedMaps, context),
    kind: layout.kind ?? 'container',
    layout,
    names,
    loose,
    files,
    repeated: view.store.repeated.map((path) => path.slice(layout.top.length)),
    containers: view.mounts.map(({ path }) => path),
    isComplete: view.isComplete,
  };
}

export function filesInUse({ layout, view }: OpenedPackage): Pick<PackageFacts, 'loose' | 'files'> {
  const unused = new Set<PackageFile>(view.loose.filter((file) => !isInUse(file, layout)));
  const inUse = <T extends PackageFile>(all: readonly T[]): readonly T[] =>
    unused.size === 0 ? all : all.filter((file) => !unused.has(file));
  return { loose: inUse(view.loose), files: inUse(view.files) };
}
