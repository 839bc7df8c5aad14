import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isFile, isFolder, leavesPackage, matchPaths, readText } from '@carla/kit';
import { describeRelease } from '@carla/pak-inspector';
import { withPackage } from '@carla/pak-inspector/add-on';
import { PackagingError } from '@carla/report';
import { findReleaseMetadata, METADATA_ENDING } from '../build/release-metadata.js';
import type { PackOptions } from './options.js';
import { registryNames } from './registry.js';

/** What a pack is cooked against. */
export interface Base {
  /** The tarball or folder that CARLA's tool is given. */
  metadata: string;
  /** Such as `carla-1.0-Linux`. */
  release: string;
  /** The package paths that the base holds, in lower case; undefined when its registry cannot be read. */
  cooked: ReadonlySet<string> | undefined;
  /** The package itself, if it is at hand. */
  package: string | undefined;
  /** What a package folder says of itself. An archive would have to be read whole for it. */
  folder?: { release: string | undefined; maps: readonly string[] | undefined };
}

type Metadata = Pick<Base, 'metadata' | 'release' | 'cooked'>;

const REGISTRY = 'Linux/AssetRegistry.bin';
const IN_TARBALL = /^(?:Releases\/)?([^/]+)\/Linux\/AssetRegistry\.bin$/;
// Real ones have about 2 MB, and real packages gigabytes.
const LARGEST_TARBALL = 256 * 1024 ** 2;

export async function probeBase({ base, releaseMetadata, signal }: PackOptions): Promise<Base> {
  const alone = releaseMetadata === undefined ? await readMetadata(base, signal) : undefined;
  if (alone) return { ...alone, package: undefined };

  const path = releaseMetadata ?? (base.endsWith(METADATA_ENDING) ? base : await findReleaseMetadata(base));
  const metadata = await readMetadata(path, signal);
  if (!metadata) {
    throw new PackagingError('unknown-input', `${path} does not hold exactly one <release>/${REGISTRY}.`, {
      fix: `Give the whole ${METADATA_ENDING} of a Linux package.`,
    });
  }
  if (!statSync(base).isDirectory()) return { ...metadata, package: base };
  const [stamp] = ['BaseRelease', '*/BaseRelease']
    .flatMap((pattern) => matchPaths(base, pattern))
    .filter((path) => !leavesPackage(path, base));
  const { isComplete, cookedMaps } = await describeRelease(base, { signal });
  const folder = { release: stamp && readText(stamp)?.trim(), maps: isComplete ? cookedMaps : undefined };
  return { ...metadata, package: base, folder };
}

/** @returns undefined for what is no release metadata */
async function readMetadata(path: string, signal: AbortSignal | undefined): Promise<Metadata | undefined> {
  const [only, ...others] = isFolder(path)
    ? registriesInFolder(path)
    : await registriesInTarball(path, signal);
  if (only === undefined || others.length > 0) return undefined;
  const paths = registryNames(only.bytes)?.flatMap((name) =>
    name.startsWith('/') ? name.toLowerCase() : [],
  );
  return { metadata: path, release: only.release, cooked: paths && new Set(paths) };
}

/** The folder is `Releases`, a release in it, or that one's `Linux`. */
function registriesInFolder(folder: string): { release: string; bytes: Buffer }[] {
  const own = basename(folder) === 'Linux' ? [join(folder, 'AssetRegistry.bin')] : [];
  return [...own, join(folder, REGISTRY), ...matchPaths(folder, `*/${REGISTRY}`)]
    .filter(isFile)
    .map((file) => ({ release: basename(dirname(dirname(file))), bytes: readFileSync(file) }));
}

async function registriesInTarball(
  file: string,
  signal: AbortSignal | undefined,
): Promise<{ release: string; bytes: Buffer }[]> {
  if (statSync(file).size > LARGEST_TARBALL) return [];
  return withPackage(file, { signal }, async (tarball) => {
    const registries: { release: string; bytes: Buffer }[] = [];
    for (const member of tarball.isBroken ? [] : tarball.members()) {
      const release = IN_TARBALL.exec(member.storedPath)?.[1];
      if (release !== undefined && member.size <= LARGEST_TARBALL)
        registries.push({ release, bytes: await buffer(tarball.read(member)) });
      // Two are already too many.
      if (registries.length > 1) break;
    }
    return registries;
  });
}
