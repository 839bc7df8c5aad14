import type { StoredFile } from '../storage/store.js';
import type { Container, ContainerEntry } from '../unreal/container.js';
import type { Mount } from './mount.js';

/** A file that lies in the folder or archive itself. Its path is relative to the package. */
export type LooseFile = StoredFile;

/** A file inside a container. */
export interface PackedFile extends ContainerEntry {
  mount: Mount;
  container: Container;
}

export type PackageFile = LooseFile | PackedFile;

export function isPacked(file: PackageFile): file is PackedFile {
  return 'mount' in file;
}
