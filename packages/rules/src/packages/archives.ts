export type ArchiveFormat = '.tar.gz' | '.tar' | '.zip';

const ENDING = /\.(?:tar\.gz|tgz|tar|zip)$/i;

/** The format that a name promises, in any letter case. `.tgz` is `.tar.gz`. */
export function archiveFormatOf(name: string): ArchiveFormat | undefined {
  const ending = ENDING.exec(name)?.[0].toLowerCase();
  return ending === '.tgz' ? '.tar.gz' : (ending as ArchiveFormat | undefined);
}

export function withoutArchiveEnding(name: string): string {
  return name.replace(ENDING, '');
}
