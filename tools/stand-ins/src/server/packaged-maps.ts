import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../files.js';

const MOUNT_POINT = '../../../';
const NONE = 0xffffffff;

/** The package paths of the maps in a `Content` folder, whether loose or in a container. */
export function packagedMaps(content: string): string[] {
  return listFiles(content)
    .flatMap((file) => (file.endsWith('.utoc') ? indexedFiles(readFileSync(join(content, file))) : [file]))
    .filter((file) => file.endsWith('.umap'))
    .map((file) => `/Game/${file.slice(0, -'.umap'.length)}`);
}

// Reads just the directory index of a .utoc, which starts at its mount point.
function indexedFiles(toc: Buffer): string[] {
  let offset = toc.indexOf(MOUNT_POINT) - 4;
  if (offset < 0) return [];
  const number = (): number => toc.readUInt32LE((offset += 4) - 4);
  const text = (): string => {
    const length = number();
    return toc.toString('utf8', offset, (offset += length) - 1);
  };
  const list = <T>(item: () => T): T[] => Array.from({ length: number() }, item);

  const mountPoint = text();
  const folders = list(() => ({ name: number(), child: number(), sibling: number(), file: number() }));
  const files = list(() => ({ name: number(), next: number(), chunk: number() }));
  const names = list(text);

  const paths: string[] = [];
  const visit = (index: number, parent: string): void => {
    const folder = folders[index];
    if (folder === undefined) return;
    const path = folder.name === NONE ? parent : `${parent}${names[folder.name] ?? ''}/`;
    for (let file = files[folder.file]; file; file = files[file.next])
      paths.push(path + (names[file.name] ?? ''));
    visit(folder.child, path);
    visit(folder.sibling, parent);
  };
  visit(0, mountPoint);
  return paths.flatMap((path) => /(?<=^(?:\.\.\/)+CarlaUnreal\/Content\/).+/.exec(path) ?? []);
}
