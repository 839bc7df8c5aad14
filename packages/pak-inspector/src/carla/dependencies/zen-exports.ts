import { PackagingError } from '@carla/report';
import { damaged } from '../../io/faults.js';
import { IoStore } from '../../unreal/iostore/io-store.js';
import { readPackageExports, type PackageExports } from '../../unreal/iostore/package-exports.js';
import type { FileView } from '../../view/file-view.js';
import { isPacked, type PackageFile } from '../../view/package-file.js';
import { digestFiles, type Digested } from '../contents/digest-files.js';

/** Reads the export table of each file that lies in an IoStore container, in one pass. */
export async function readZenExports(
  view: FileView,
  files: readonly PackageFile[],
  mayReread: boolean,
): Promise<Digested<PackageExports>> {
  const versions = new Map<string, number>();
  const unread: Digested<PackageExports> = new Map();
  for (const file of files) {
    // An empty map is reported under `maps`.
    if (!isPacked(file) || !(file.container instanceof IoStore) || file.size === 0) continue;
    const header = (await file.container.header()) ?? damaged('its container has no header');
    if (header instanceof PackagingError) unread.set(file, header);
    else versions.set(file.path, header.version);
  }
  const digester = {
    wants: (path: string) => versions.has(path),
    digest: (_: number, path: string) => readPackageExports(versions.get(path) ?? 0),
  };
  return new Map([...unread, ...(await digestFiles(view, digester, files, mayReread))]);
}
