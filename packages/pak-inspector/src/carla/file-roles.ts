import type { CheckId } from '@carla/report';
import type { Digestion } from '../io/digest.js';
import { damaged } from '../io/faults.js';
import { KiB } from '../io/limits.js';
import { isBundledLibrary } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import { verifyElf } from './contents/elf-header.js';
import { verifyWindowsProgram } from './contents/pe.js';
import { isScript } from './contents/program-format.js';
import { readText, verifyDefinition, verifyText, verifyWholeJson } from './contents/text-files.js';
import { isZeros } from './contents/zeros.js';
import { SHADER_CACHE } from './shader-cache.js';

/** What a file is for in a package. */
export interface FileRole {
  /** The check that reports a fault in such a file. */
  id: CheckId;
  /** The status of the finding for a damaged file. */
  status: 'fail' | 'warn';
  /** Throws for a damaged file. It is absent when the check reads the file itself. */
  verify?: (size: number) => Digestion<unknown>;
}

const BOOT_FILE = { id: 'boot-files', status: 'fail' } as const;
const LIBRARY: FileRole = { id: 'libraries', status: 'fail', verify: (size) => verifyElf(size, 'library') };

// The first matching pattern wins. The patterns match the end of a path, because an archive is read before its top
// folder is known.
const ROLES: [pattern: RegExp, role: FileRole][] = [
  [
    /\/Binaries\/Linux\/Carla(?:UE4|Unreal)[\w-]*$/,
    { id: 'server-binary', status: 'fail', verify: verifyLinuxServer },
  ],
  [
    /\/Binaries\/Win64\/Carla(?:UE4|Unreal)[\w-]*\.exe$/,
    { id: 'server-binary', status: 'fail', verify: verifyWindowsProgram },
  ],
  [/(?:^|\/)Carla(?:UE4|Unreal)\.exe$/, { id: 'launcher', status: 'fail', verify: verifyWindowsProgram }],
  [/^Carla(?:UE4|Unreal)\.sh$/, { id: 'launcher', status: 'fail' }],
  [/^VERSION$/, { id: 'version-file', status: 'warn' }],
  [/(?:^|\/)BaseRelease$/, { id: 'version-file', status: 'warn', verify: verifyText }],
  [/^PythonAPI\/.*\.whl$/, { id: 'wheel', status: 'warn' }],
  [/(?:^|\/)PythonAPI\/.*\.egg$/, { id: 'wheel', status: 'warn', verify: verifyWritten }],
  [SHADER_CACHE, { ...BOOT_FILE, verify: verifyWritten }],
  [/(?:^|\/)Carla(?:UE4|Unreal)\/AssetRegistry\.bin$/i, { ...BOOT_FILE, verify: verifyWritten }],
  [
    /(?:^|\/)Carla(?:UE4|Unreal)\/(?:Carla\w+\.uproject|Plugins\/Carla\/Carla\.uplugin)$/i,
    { ...BOOT_FILE, verify: verifyWholeJson },
  ],
  [
    /(?:^|\/)(?:Engine\/Config\/Base|Carla(?:UE4|Unreal)\/Config\/Default)Engine\.ini$/i,
    { ...BOOT_FILE, verify: verifyText },
  ],
  [/(?:^|\/)Carla(?:UE4|Unreal)\/Config\/.*\.ini$/i, { id: 'boot-files', status: 'warn', verify: readText }],
  [
    /\/Content\/Carla\/Config\/PostProcess\/[^/]+\.json$/i,
    { id: 'post-process', status: 'fail', verify: verifyWholeJson },
  ],
  [
    /\/Content\/Carla\/Config\/Default\.Package\.json$/i,
    { id: 'package-definition', status: 'fail', verify: verifyDefinition },
  ],
  [/\/Content\/.*\.Package\.json$/i, { id: 'package-definition', status: 'warn', verify: verifyDefinition }],
  [
    /\/Content\/Carla\/Config\/[^/]+\.json$/i,
    { id: 'package-definition', status: 'warn', verify: verifyWholeJson },
  ],
  [/\.(?:ubulk|uptnl|ufont)$/i, { id: 'assets', status: 'fail' }],
];

// Nearly all files of a package are assets, which have no role. Testing for them first saves trying every pattern.
const ASSET = /\.(?:uasset|uexp|umap)$/i;
const LIBRARY_NAME = /\.so(?:\.\d+)*$/;

export function roleOf(path: string): FileRole | undefined {
  if (ASSET.test(path)) return undefined;
  if (LIBRARY_NAME.test(path)) return isBundledLibrary(nameOf(path)) ? LIBRARY : undefined;
  return ROLES.find(([pattern]) => pattern.test(path))?.[1];
}

/** Linux runs a script too, and people put one in the server's place to wrap it. */
function* verifyLinuxServer(size: number): Digestion<void> {
  if (!isScript(yield [0, 2])) yield* verifyElf(size, 'program');
}

/** Checks only that a file was written. This is for formats that change with each engine version. */
function* verifyWritten(size: number): Digestion<void> {
  if (isZeros(yield [0, 4 * KiB]))
    throw damaged(size === 0 ? 'it is empty' : 'it starts with nothing but zeros');
}
