import { chooseConfig, type SharedBuildOptions } from '@carla/build-runner';
import { option, PackagingError } from '@carla/report';
import { assertPackageName, assertPlainName, RELEASE } from '../names.js';

/** Options of a UE4 build. */
export interface Ue4BuildOptions extends SharedBuildOptions {
  /** `Carla` for the release, and the names of asset packages. Default: `['Carla']`. */
  packages?: readonly string[];
  /** False leaves the staged trees and writes no archive. */
  zip?: boolean;
  /** Delete each staged tree once it is archived. */
  cleanIntermediate?: boolean;
  /** Added to every artifact's name. */
  archiveSuffix?: string;
  /** Put all asset packages into one archive of this name. */
  targetArchive?: string;
  /** A script to source first, such as a virtual environment's `activate`. */
  activate?: string;
  /** Builds the wheel with `python<version>`; a comma list builds several. */
  pythonVersion?: string;
}

/** Options that have been checked, alone and together, with their defaults. */
export interface Request {
  packages: string[];
  assetPackages: string[];
  buildsRelease: boolean;
  config: string;
  zip: boolean;
  cleanIntermediate: boolean;
  fastArchive: boolean;
  archiveSuffix: string | undefined;
  targetArchive: string | undefined;
  pythonVersions: string[];
  activate: string | undefined;
  ros2: boolean | undefined;
  clean: boolean;
  buildArgs: readonly string[];
}

/** CARLA's options that decide which artifacts to expect, and ours for each. */
const OWN_OPTIONS = Object.entries({
  '--packages': option('packages'),
  '--config': option('config'),
  '--no-zip': option('zip', false),
  '--clean-intermediate': option('cleanIntermediate'),
  '--target-archive': option('targetArchive'),
  '--archive-sufix': option('archiveSuffix'),
  '--archive-suffix': option('archiveSuffix'),
  '--python-version': option('pythonVersion'),
  '--ros2': option('ros2'),
});

export function toRequest(options: Ue4BuildOptions): Request {
  const packages = [...new Set(options.packages ?? [RELEASE])];
  const request: Request = {
    packages,
    assetPackages: packages.filter((name) => name !== RELEASE),
    // Package.sh tests for a substring.
    buildsRelease: packages.some((name) => name.includes(RELEASE)),
    config: chooseConfig(options.config, ['Shipping', 'Development', 'Debug']),
    zip: options.zip ?? true,
    cleanIntermediate: options.cleanIntermediate ?? false,
    fastArchive: options.fastArchive ?? false,
    archiveSuffix: options.archiveSuffix || undefined,
    targetArchive: options.targetArchive || undefined,
    pythonVersions: options.pythonVersion
      ? options.pythonVersion.split(',').map((version) => version.trim())
      : [],
    activate: options.activate,
    ros2: options.ros2,
    clean: options.clean ?? false,
    buildArgs: options.buildArgs ?? [],
  };
  assertShellSafe(request);
  assertCombinable(request);
  return request;
}

function assertShellSafe({
  packages,
  archiveSuffix,
  targetArchive,
  pythonVersions,
  buildArgs,
}: Request): void {
  for (const name of packages) assertPackageName('a package name', name);
  if (archiveSuffix !== undefined) assertPlainName('an archive suffix', archiveSuffix);
  if (targetArchive !== undefined) assertPackageName('a target archive', targetArchive);
  for (const version of pythonVersions) {
    if (!/^\d+(\.\d+)*$/.test(version))
      refuse(`"${version}" is not a Python version.`, 'Give one such as 3.10.');
  }
  for (const argument of buildArgs) {
    if (!/^[\w@%+=:,./-]+$/.test(argument)) {
      refuse(
        `${JSON.stringify(argument)} cannot be passed on: CARLA pastes its arguments into a shell unquoted.`,
        'Leave out spaces, quotes and shell characters.',
      );
    }
    // CARLA's getopt takes any unique prefix.
    const [name = ''] = argument.split('=');
    const own = OWN_OPTIONS.find(([theirs]) => name.length > '--'.length && theirs.startsWith(name));
    if (own)
      refuse(
        `${name} decides what this build produces, so it cannot come after "--".`,
        `Pass ${own[1]} instead.`,
      );
  }
}

function assertCombinable({
  packages,
  assetPackages,
  zip,
  cleanIntermediate,
  fastArchive,
  targetArchive,
}: Request): void {
  if (packages.length === 0)
    refuse('No package is named.', `Name one, or leave out ${option('packages')} for the release.`);
  if (!zip && cleanIntermediate) {
    refuse(
      `Passing ${option('zip', false)} with ${option('cleanIntermediate')} leaves nothing: CARLA cooks, writes no archive and deletes the staged tree.`,
      'Drop one of them (PACKAGE_ZIP=0, CLEAN_INTERMEDIATE=1).',
    );
  }
  if (targetArchive !== undefined && packages.includes(RELEASE)) {
    refuse(
      `CARLA mishandles ${option('targetArchive')} in a run that builds the release: it is for asset packages only.`,
      `Build the release first, then the asset packages with ${option('packages')} and ${option('targetArchive')}.`,
    );
  }
  if (fastArchive && assetPackages.length > 0) {
    refuse(
      `Only releases, not asset packages, can be archived with ${option('fastArchive')}.`,
      'Build the asset packages in a run without it.',
    );
  }
  if (fastArchive && !zip)
    refuse(
      `An archive is written by ${option('fastArchive')}, and ${option('zip', false)} asks for none.`,
      'Drop one of them.',
    );
}

function refuse(message: string, fix: string): never {
  throw new PackagingError('usage', message, { fix });
}
