import { isPacked, type PackageFile } from './package-file.js';

/**
 * Orders files as they lie in an archive. A container's own file comes just before the files in it.
 *
 * @returns groups of files that are the same bytes on disk, as links and deduplicated chunks are
 */
export function inReadOrder(files: readonly PackageFile[]): [PackageFile, ...PackageFile[]][] {
  const placed = files.map((file) => {
    if (!isPacked(file)) return { file, position: file.position, offset: -1 };
    const [dataFile, offset] = file.container.locate(file.id);
    return { file, position: file.mount.dataFiles[dataFile]?.position ?? NaN, offset };
  });
  placed.sort((a, b) => (a.position || 0) - (b.position || 0) || a.offset - b.offset);

  const groups: [PackageFile, ...PackageFile[]][] = [];
  placed.forEach(({ file, position, offset }, index) => {
    const before = placed[index - 1];
    const isTwin =
      before?.position === position && before.offset === offset && before.file.size === file.size;
    if (isTwin) groups.at(-1)?.push(file);
    else groups.push([file]);
  });
  return groups;
}

export function totalSize(files: readonly { size: number }[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}
