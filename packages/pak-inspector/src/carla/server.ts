import { readUe5Name, type Platform, type ProjectName } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import type { LooseFile } from '../view/package-file.js';
import { readLauncher, type LauncherScript } from './launcher.js';

export interface ServerBinary {
  file: LooseFile;
  platform: Platform;
  config: string;
}

/** The launcher and binaries of a release. */
export interface Server {
  launcher: LooseFile | undefined;
  binaries: ServerBinary[];
  /** What a shell launcher does. */
  script: LauncherScript | undefined;
}

export const CONFIGS: readonly string[] = ['Shipping', 'Development', 'DebugGame', 'Debug', 'Test'];

/** Finds the launcher. If there are two, it picks the one for the platform of the binaries. */
export function findLauncher(
  loose: readonly LooseFile[],
  project: ProjectName | undefined,
  binaries: readonly ServerBinary[],
): LooseFile | undefined {
  const [shell, exe] = ['sh', 'exe'].map((extension) => {
    const name = `${project ?? ''}.${extension}`;
    return loose.find(({ path }) => path === name);
  });
  const isWindows = binaries.length > 0 && binaries.every(({ platform }) => platform === 'Windows');
  return isWindows ? (exe ?? shell) : (shell ?? exe);
}

/** Finds the server binaries. A Development binary has no suffix. A `.debug` or `.sym` file is not a binary. */
export function findBinaries(loose: readonly LooseFile[], project: ProjectName | undefined): ServerBinary[] {
  if (project === undefined) return [];
  const folder = `${project}/Binaries/`;
  const suffix = `(?:-\\w+-(${CONFIGS.join('|')}))?`;
  const pattern = new RegExp(`^${folder}(?:Linux/${project}${suffix}|Win64/${project}${suffix}\\.exe)$`);
  return loose.flatMap((file): ServerBinary[] => {
    const found = file.path.startsWith(folder) ? pattern.exec(file.path) : null;
    if (found === null) return [];
    return [
      {
        file,
        platform: file.path.endsWith('.exe') ? 'Windows' : 'Linux',
        config: found[1] ?? found[2] ?? 'Development',
      },
    ];
  });
}

/** The file name of the first binary that a shell launcher starts. */
export function launchedBinary(script: string, project: ProjectName | undefined): string | undefined {
  return readLauncher(script, project ?? '').starts[0];
}

/**
 * The binary in use. That is the one that the launcher starts, or else the one whose configuration is in the package's
 * name, or else the newest.
 */
export function activeBinary(
  { binaries, script }: Server,
  names: readonly string[],
): ServerBinary | undefined {
  return (
    binaries.find(({ file }) => script?.starts.includes(nameOf(file.path))) ??
    binaries.find(({ config }) => config === configIn(names)) ??
    binaries.toSorted((a, b) => b.file.modifiedMs - a.file.modifiedMs)[0]
  );
}

/** The build configuration in a name such as `Carla-1.0-Linux-Shipping` or `CARLA_Debug_0.9.16`. */
export function configIn(names: readonly string[]): string | undefined {
  return names
    .map((name) => readUe5Name(name)?.config ?? /^CARLA_([A-Za-z]+)/.exec(name)?.[1] ?? '')
    .find((config) => CONFIGS.includes(config));
}

/** The platform that is named by the first of these names, tags or paths to name one. */
export function platformIn(...names: (string | undefined)[]): Platform | undefined {
  for (const name of names) {
    if (/(?:^|[-_/]|many|musl)linux/i.test(name ?? '')) return 'Linux';
    if (/(?:^|[-_/])win(?:64|32|dows|_)/i.test(name ?? '')) return 'Windows';
  }
  return undefined;
}
