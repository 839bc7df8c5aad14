import { realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

// A symbolic link in a download can lead anywhere, such as to ~/.ssh. This file decides where reading stops.

/** Where a path really lies. Node's other `realpath` drops `link/..` by its spelling, and the system does not. */
export function realPath(path: string): string {
  return realpathSync.native(path);
}

/** Whether one real path is the other, or lies below it. */
export function isWithin(real: string, realFolder: string): boolean {
  return join(real, sep).startsWith(join(realFolder, sep));
}

/**
 * Whether a file that goes with a package, such as its `.sha256` or `.ucas`, really lies beside it. When the user
 * names the package through a link, the folder of what the link leads to counts too.
 */
export function liesBeside(file: string, packagePath: string): boolean {
  return [realPath(dirname(packagePath)), dirname(realPath(packagePath))].includes(dirname(realPath(file)));
}

/** Whether a path of a package, which exists, leads out of the package through a symbolic link. */
export function leavesPackage(path: string, packageFolder: string): boolean {
  return !isWithin(realPath(path), realPath(packageFolder));
}
