import { basename, posix } from 'node:path';
import { parsePackManifest, type Member, type PackageHandle } from '@carla/pak-inspector/add-on';
import { PackagingError } from '@carla/report';
import { isAddOnState, PACK_MANIFEST, PACKS_FOLDER, tagInName, UNFINISHED_FOLDER } from '@carla/rules';
import type { Offer } from '../plan/stack.js';
import type { RecordedAddOn } from '../record/record.js';
import { withParents, type Obstacle } from '../release/survey.js';

/** A file of an archive, and where it goes in the release. */
export interface ArrivingFile extends Offer {
  path: string;
  member: Member;
}

/** An add-on that is to be installed. `folders` holds every folder of the archive, with all their parents. */
export interface Arrival extends RecordedAddOn {
  opened: PackageHandle;
  files: ArrivingFile[];
  obstacles: Obstacle[];
}

const MOST_FOLDERS = 50_000;
const MOST_FOLDER_CHARACTERS = 10_000_000;
const BUILD_AGAIN = 'Build the add-on again; CARLA writes only files and folders.';

/**
 * What an archive would put where. Its maps and props are left for its inspection to fill in.
 *
 * @param number the archive's position in the import, which keeps the names of its staged files unique
 */
export async function describeArrival(
  opened: PackageHandle,
  kind: Arrival['kind'],
  number: number,
): Promise<Arrival> {
  const archive = basename(opened.path);
  const members = opened.members();
  const { name, version } =
    kind === 'content-pack' ? await identifyPack(opened) : identifyAssetPackage(archive, members);
  const target = kind === 'content-pack' ? `${PACKS_FOLDER}/${name}/` : '';

  const hashes = await opened.sha256s(members);
  const files = members.map((member, index): ArrivingFile => {
    const sha256 = hashes[index] ?? '';
    const stagedAt = `${UNFINISHED_FOLDER}/${number}-${index}`;
    return { path: target + member.path, member, sha256, modifiedMs: member.modifiedMs, stagedAt };
  });
  const named = opened.folders().filter((folder) => !isAddOnState(folder) && !/^__MACOSX(\/|$)/.test(folder));
  const folders = withParentsWithinLimits(archive, [
    ...named.map((folder) => target + folder),
    ...files.map(({ path }) => posix.dirname(path)),
  ]);

  // A link to a file in the same archive is installed as a copy, so only broken links are in the way.
  const { special, brokenLinks } = opened.unusable();
  const obstacles = [
    ...special.map((path) => ({
      path,
      problem: 'is a pipe, a device or not named in UTF-8',
      fix: BUILD_AGAIN,
    })),
    ...brokenLinks.map((path) => ({
      path,
      problem: 'is a symbolic link to nothing of the archive',
      fix: BUILD_AGAIN,
    })),
    // The pack's name becomes its folder's name, and the server mounts only names of this form.
    ...(kind === 'content-pack' && !/^[\w-]+$/.test(name)
      ? [
          {
            path: PACK_MANIFEST,
            problem: `gives a name that no pack can have: ${name}`,
            fix: 'Build the pack again.',
          },
        ]
      : []),
  ];
  return {
    name,
    kind,
    version,
    maps: [],
    archive,
    folders,
    opened,
    files,
    obstacles,
  };
}

/** The record spells out every folder, so deep paths in a small archive could make it gigabytes long. */
function withParentsWithinLimits(archive: string, folders: readonly string[]): string[] {
  let characters = 0;
  return withParents(folders, (folder, count) => {
    characters += folder.length;
    if (count <= MOST_FOLDERS && characters <= MOST_FOLDER_CHARACTERS) return;
    throw new PackagingError(
      'limit-exceeded',
      `${archive} is past the limit of ${MOST_FOLDERS} folders, with ${MOST_FOLDER_CHARACTERS} characters in their paths`,
      { fix: 'No real add-on comes near this limit. Build or download it again.' },
    );
  });
}

async function identifyPack(opened: PackageHandle): Promise<Pick<Arrival, 'name' | 'version'>> {
  const manifest = opened.members().find(({ path }) => path === PACK_MANIFEST);
  const bytes = manifest ? await opened.bytes(manifest) : Buffer.alloc(0);
  const { name, version = null } = parsePackManifest(bytes, '', opened.name);
  return { name, version };
}

/**
 * An asset package is named after its `*.Package.json` if it has exactly one, because archives often get renamed.
 * Otherwise it is named after the archive. The version always comes from the archive's file name.
 */
export function identifyAssetPackage(
  archive: string,
  files: readonly { path: string }[],
): Pick<Arrival, 'name' | 'version'> {
  const { name, tag = null } = tagInName(archive);
  const [only, ...others] = new Set(
    files.flatMap(({ path }) => /[^/]+(?=\.Package\.json$)/i.exec(path) ?? []),
  );
  return { name: only !== undefined && others.length === 0 ? only : name, version: tag };
}
