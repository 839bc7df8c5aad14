import { PackagingError } from '@carla/report';
import type { Digester } from '../io/digest.js';
import { MiB } from '../io/limits.js';
import type { FileView } from '../view/file-view.js';
import { isPacked, type PackageFile } from '../view/package-file.js';
import { digestFiles } from './contents/digest-files.js';
import type { PackageFacts } from './facts.js';
import { roleOf } from './file-roles.js';
import { activeBinary } from './server.js';
import { isShaderCacheFor, SHADER_CACHE } from './shader-cache.js';

/** Why a file is of no use or could not be read, by its path. */
export type FileFaults = Map<string, PackagingError>;

// Enough of a packed file to decode its start. A shader cache can take hundreds of megabytes.
const KEPT_BYTES = 4 * MiB;

/** Verifies each file with the function of its role. A damaged file gives an error as its result. */
export const soundFiles: Digester<undefined> = {
  wants: (path) => roleOf(path)?.verify !== undefined,
  *digest(size, path) {
    yield* roleOf(path)?.verify?.(size) ?? [];
    return undefined;
  },
};

/** The files of a release that its server uses and that {@link soundFiles} can verify. */
export function filesToVerify({ kind, files, server, names, platform }: PackageFacts): PackageFile[] {
  if (kind !== 'release') return [];
  const programs: (PackageFile | undefined)[] = [server.launcher, activeBinary(server, names)?.file];
  return files.filter((file) => {
    const role = roleOf(file.path);
    if (role?.verify === undefined) return false;
    if (role.id === 'launcher' || role.id === 'server-binary') return programs.includes(file);
    return !SHADER_CACHE.test(file.path) || platform === null || isShaderCacheFor(platform, file.path);
  });
}

/** Tells an archive to keep the first bytes of these files in memory while its containers are verified. */
export function expectFileStarts(files: readonly PackageFile[]): void {
  for (const file of files) if (isPacked(file)) file.container.expect(file.id, KEPT_BYTES);
}

export async function findFileFaults(
  view: FileView,
  files: readonly PackageFile[],
  mayReread: boolean,
): Promise<FileFaults> {
  const results = await digestFiles(view, soundFiles, files, mayReread);
  return new Map(
    [...results].flatMap(([{ path }, result]) => (result instanceof PackagingError ? [[path, result]] : [])),
  );
}
