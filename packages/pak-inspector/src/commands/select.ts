import { portableGlob } from '@carla/host/files';
import { isContainerFile } from '@carla/kit';
import type { ListedEntry } from '@carla/report';
import type { OpenedPackage } from '../carla/open.js';
import { isPacked, type PackageFile } from '../view/package-file.js';

/** Chooses files by path. */
export interface GlobOptions {
  /**
   * A pattern such as `**\/Maps/*.umap`, in any letter case. One with no slash is matched against file
   * names, and a folder selects everything below it. On Windows a backslash counts as a slash.
   */
  glob?: string;
}

/** The matching files of a package, unsorted. For bare containers, these are the files inside them. */
export async function matchingFiles(
  { view, layout }: OpenedPackage,
  glob: string | undefined,
): Promise<PackageFile[]> {
  const matches = await compileGlob(glob);
  const isShown = (file: PackageFile): boolean =>
    layout.kind !== 'container' || isPacked(file) || !isContainerFile(file.path);
  return view.files.filter((file) => isShown(file) && (!glob || matches(file.path)));
}

/** {@link matchingFiles}, sorted by path. */
export async function selectFiles(opened: OpenedPackage, glob: string | undefined): Promise<PackageFile[]> {
  return (await matchingFiles(opened, glob))
    .map((file) => ({ file, path: file.path }))
    .sort(byPath)
    .map(({ file }) => file);
}

export function noMatchNotes(selected: readonly PackageFile[], glob: string | undefined): string[] {
  return selected.length === 0 && glob !== undefined ? [`No file matches ${glob}.`] : [];
}

export function toEntry(file: PackageFile): ListedEntry {
  const { path, size } = file;
  return isPacked(file) ? { path, size, container: file.mount.path } : { path, size };
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}

/** Makes a test for paths. Without a glob, every path passes. */
export async function compileGlob(glob: string | undefined): Promise<(path: string) => boolean> {
  if (glob === undefined || glob === '') return () => true;
  const { default: picomatch } = await import('picomatch');
  const pattern = portableGlob(glob).replace(/^\.?\/(?=.)|(?<=.)\/$/g, '');
  const options = { dot: true, nocase: true };
  if (pattern.startsWith('!')) {
    const excludes = await compileGlob(pattern.slice(1) || '**');
    return (path) => !excludes(path);
  }
  // In a shell, brackets as in `Copy (1)` are plain text, but picomatch takes them for a group.
  const text = pattern.replace(/(?<![?*+@!\\])\(([^()]*)\)/g, '\\($1\\)');
  const patterns = [text, `${text}/**`, ...(text.includes('/') ? [] : [`**/${text}`])];
  // A pattern with a wildcard selects only the files that it matches, and not the contents of matching folders.
  const isMatch = picomatch(/[*?]/.test(pattern) ? patterns.toSpliced(1, 1) : patterns, options);
  return (path) => isMatch(path);
}
