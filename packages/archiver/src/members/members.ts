import { lstatSync, statSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { PackagingError } from '@carla/report';
import type { Layout } from '../layout.js';
import { linkTargetOf, treatLink } from './links.js';
import { keepsModes, withDerivedMode } from './modes.js';

/** A file, folder or link, as it was when the tree was listed. */
export interface Member {
  /** Where it is on disk. */
  source: string;
  /** Its name in the archive. A folder's ends in a slash. */
  name: string;
  type: 'File' | 'Directory' | 'SymbolicLink';
  mode: number;
  size: number;
  modifiedMs: number;
  linkTarget: string | undefined;
}

/** What goes into an archive, and the paths on disk that did not go in as they are. */
export interface Listing {
  members: Member[];
  /** Sockets, pipes and devices, which are left out. */
  special: string[];
  /** Links that are replaced by what they lead to. */
  followed: string[];
  /** Links that lead out of the package, and were not to be followed. */
  leaving: string[];
  /** What the layout leaves out, relative to its root. */
  excluded: string[];
  /** Links that lead out, to a folder above themselves. */
  looping: string[];
  /** Links that lead out, to nothing. */
  dangling: string[];
  /** False where the file system has no modes, so that the members' are derived. */
  hasOwnModes: boolean;
}

/** Lists a tree in byte order, each folder before its content. */
export async function listMembers(
  layout: Layout,
  { followLinks, signal }: { followLinks?: boolean; signal?: AbortSignal },
): Promise<Listing> {
  const { root, prefix, excludes } = layout;
  const listing: Listing = {
    members: [],
    special: [],
    followed: [],
    leaving: [],
    excluded: [],
    looping: [],
    dangling: [],
    hasOwnModes: keepsModes(statSync(root).mode),
  };
  const visit = async (folder: string): Promise<void> => {
    signal?.throwIfAborted();
    for (const name of await sortedNames(join(root, folder))) {
      const path = folder + name;
      if (excludes(path)) {
        listing.excluded.push(path);
        continue;
      }
      const source = join(root, path);
      // A promise per file would take several times as long as the call itself.
      const own = lstatSync(source);
      const link = own.isSymbolicLink() ? treatLink(path, layout) : undefined;
      const follows = link === 'follow' || (link === 'leaves' && followLinks);
      if (follows) listing.followed.push(source);
      else if (link === 'leaves') listing.leaving.push(source);
      if (link === 'loops') listing.looping.push(source);
      if (link === 'dangles') listing.dangling.push(source);
      const member = describe(source, prefix + path, follows ? statSync(source) : own);
      if (member) listing.members.push(listing.hasOwnModes ? member : withDerivedMode(member));
      else listing.special.push(source);
      if (member?.type === 'Directory') await visit(`${path}/`);
    }
  };
  await visit('');
  return listing;
}

async function sortedNames(folder: string): Promise<string[]> {
  const names = await readdir(folder, { encoding: 'buffer' });
  const unreadable = names.find((name) => !isUtf8(name));
  if (unreadable) {
    throw new PackagingError(
      'unsupported',
      `The name of ${join(folder, unreadable.toString())} is not UTF-8.`,
      {
        fix: 'Rename it.',
      },
    );
  }
  return names.sort((a, b) => a.compare(b)).map(String);
}

function describe(source: string, name: string, stats: Stats): Member | undefined {
  const type = stats.isFile() ? 'File' : stats.isDirectory() ? 'Directory' : 'SymbolicLink';
  if (type === 'SymbolicLink' && !stats.isSymbolicLink()) return undefined;
  return {
    source,
    name: type === 'Directory' ? `${name}/` : name,
    type,
    mode: stats.mode & 0o7777,
    size: type === 'File' ? stats.size : 0,
    modifiedMs: stats.mtimeMs,
    linkTarget: type === 'SymbolicLink' ? linkTargetOf(source) : undefined,
  };
}
