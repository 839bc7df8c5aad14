import { chooseConfig } from '@carla/build-runner';
import { archiveFormatOf } from '@carla/kit';
import { option, PackagingError } from '@carla/report';
import { assertPlainName, type Ue58BuildOptions } from '../options.js';

/** Options that have been checked, alone and together, with their defaults. */
export interface Request {
  config: string;
  clean: boolean;
  fastArchive: boolean;
  /** Undefined follows the CMake cache. */
  zip: boolean | undefined;
  /** What is added to CARLA's name for the package; empty for nothing. */
  ending: string;
  buildArgs: readonly string[];
}

export const CONFIGS = ['Shipping', 'Development', 'Debug', 'DebugGame', 'Test'] as const;
const KNOWN_TO_CMAKE =
  /^(-j\d*|-v|-t|--(parallel|verbose|target|config|clean-first|resolve-package-references)(=.*)?)$/;

export function toRequest(options: Ue58BuildOptions): Request {
  const { clean = false, fastArchive = false, zip, archiveSuffix, buildArgs = [] } = options;
  if (fastArchive && zip === false) {
    const message = `An archive is asked for by ${option('fastArchive')}, and none by ${option('zip', false)}.`;
    throw new PackagingError('usage', message, { fix: 'Drop one of them.' });
  }
  if (archiveSuffix) {
    assertPlainName('an archive suffix', archiveSuffix);
    if (archiveFormatOf(archiveSuffix)) {
      throw new PackagingError('usage', `The archive suffix ${archiveSuffix} ends like an archive.`, {
        fix: 'Leave out the ending: .tar.gz is added after it.',
      });
    }
  }
  assertKnownToCmake(buildArgs);
  const config = chooseConfig(options.config, CONFIGS);
  return { config, clean, fastArchive, zip, ending: archiveSuffix ? `_${archiveSuffix}` : '', buildArgs };
}

function assertKnownToCmake(args: readonly string[]): void {
  // What follows a further `--` is Ninja's.
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const unknown = own.find((argument) => argument.startsWith('-') && !KNOWN_TO_CMAKE.test(argument));
  if (unknown === undefined) return;
  const define = unknown.startsWith('-D') ? unknown : '-DENABLE_CHRONO=ON';
  throw new PackagingError(
    'usage',
    `On UE 5.8 further arguments go to cmake --build, which has no ${unknown}.`,
    {
      fix: `CARLA's own options are set when it is configured, as with ${option('configureArgs', define)}.`,
    },
  );
}
