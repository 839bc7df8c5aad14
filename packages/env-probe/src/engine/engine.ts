import { join } from 'node:path';
import { isFile, isFolder, mayAccess, readJson } from '@carla/kit';
import type { Checkout } from '@carla/report';
import * as z from 'zod/mini';

/** What a folder holds of Unreal Engine. */
export interface Engine {
  path: string;
  /** Whether it has an `Engine` folder. */
  present: boolean;
  version: { major: number; minor: number } | undefined;
  /** The editor and scripts that a build runs and that are absent or not executable. */
  missingPrograms: string[];
}

const PROGRAMS = {
  ue4: ['Engine/Binaries/Linux/UE4Editor', 'Engine/Build/BatchFiles/RunUAT.sh'],
  ue5: ['Engine/Binaries/Linux/UnrealEditor', 'Engine/Build/BatchFiles/RunUAT.sh'],
};

const versionSchema = z.object({ MajorVersion: z.number(), MinorVersion: z.number() });

/** Looks at an engine folder with the needs of one engine line in mind. */
export function probeEngine(path: string, line: Checkout['engine']): Engine {
  const { data: version } = readJson(join(path, 'Engine/Build/Build.version'), versionSchema);
  return {
    path,
    present: isFolder(join(path, 'Engine')),
    version: version && { major: version.MajorVersion, minor: version.MinorVersion },
    missingPrograms: PROGRAMS[line].filter(
      (program) => !(isFile(join(path, program)) && mayAccess(join(path, program), 'execute')),
    ),
  };
}
