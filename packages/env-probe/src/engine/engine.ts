import { join } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { isFile, isFolder, mayAccess, readJson } from '@carla/kit';
import type { Checkout } from '@carla/report';
import { PLATFORMS } from '@carla/rules';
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

const EDITORS = { ue4: 'UE4Editor', ue5: 'UnrealEditor' };

const versionSchema = z.object({ MajorVersion: z.number(), MinorVersion: z.number() });

/** Looks at an engine folder with the needs of one engine line in mind. */
export function probeEngine(path: string, line: Checkout['engine']): Engine {
  const { data: version } = readJson(join(path, 'Engine/Build/Build.version'), versionSchema);
  const { target, programEnding, scriptEnding } = PLATFORMS[HOST_PLATFORM];
  const programs = [
    `Engine/Binaries/${target}/${EDITORS[line]}${programEnding}`,
    `Engine/Build/BatchFiles/RunUAT${scriptEnding}`,
  ];
  return {
    path,
    present: isFolder(join(path, 'Engine')),
    version: version && { major: version.MajorVersion, minor: version.MinorVersion },
    missingPrograms: programs.filter(
      (program) => !(isFile(join(path, program)) && mayAccess(join(path, program), 'execute')),
    ),
  };
}
