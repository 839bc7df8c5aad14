export type ArchiveFormat = '.tar.gz' | '.tar' | '.zip';

const ARCHIVE_ENDING = /\.(?:tar\.gz|tgz|tar|zip)$/i;

/** The format that a name promises, in any letter case. `.tgz` is `.tar.gz`. */
export function archiveFormatOf(name: string): ArchiveFormat | undefined {
  const ending = ARCHIVE_ENDING.exec(name)?.[0].toLowerCase();
  return ending === '.tgz' ? '.tar.gz' : (ending as ArchiveFormat | undefined);
}

export function withoutArchiveEnding(name: string): string {
  return name.replace(ARCHIVE_ENDING, '');
}

/** Whether a name is that of a `.pak`, `.utoc` or `.ucas`, in any letter case. */
export function isContainerFile(name: string): boolean {
  return /\.(?:pak|utoc|ucas)$/i.test(name);
}

/** Whether a name is that of a `.umap`, in any letter case. */
export function isMapFile(name: string): boolean {
  return /\.umap$/i.test(name);
}

/** Whether a name is that of a `.uasset` or `.umap`, in any letter case. */
export function isAssetOrMap(name: string): boolean {
  return /\.(?:uasset|umap)$/i.test(name);
}
