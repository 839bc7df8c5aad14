import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { archiveFormatOf, briefList, TAR_BLOCK } from '@carla/kit';
import {
  createReport,
  fail,
  option,
  PackagingError,
  pass,
  warn,
  withTypedErrors,
  type ArchiveReport,
  type Finding,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import { SPAN_SIZE } from './gzip/write-gzip.js';
import { checkFinished, chooseLayout } from './layout.js';
import { checkOutput, writeOutput } from './output.js';
import { listMembers } from './members/members.js';
import { writeTarGz } from './tar/write-tar-gz.js';
import { writeZip } from './zip/write-zip.js';

/** Options of {@link archive}. */
export interface ArchiveOptions extends VerdictOptions, TaskOptions {
  /** The `.tar.gz` or `.zip` to write, outside the folder. Missing folders above it are created. */
  out: string;
  /** Replace `out` if it exists. */
  force?: boolean;
  /** Replace a link that leads out of the package by what it leads to. Without this, such a link is refused. */
  followLinks?: boolean;
  /** The most threads that compress. It never changes the bytes written. Default: one per core. */
  threads?: number;
}

const DERIVED_MODES =
  'This file system keeps no modes, so folders, scripts and Linux programs got 755, and other files 644.';

/**
 * Writes a package folder as a `.tar.gz` or `.zip`, laid out as CARLA would: a UE4 tree with no top folder, anything
 * else under the folder's name. A `.tar.gz` carries an index, which other tools pass over. The same files give the same
 * bytes, and `out` appears only when complete.
 *
 * @throws {PackagingError} `exists` when `out` is there and `force` is not set, `usage` when `out` lies in the
 * folder, `io` when a file changes while it is read
 */
export function archive(dir: string, options: ArchiveOptions): Promise<ArchiveReport> {
  const { signal, onProgress, force = false, threads = availableParallelism() } = options;
  return withTypedErrors(signal, async () => {
    if (!Number.isInteger(threads) || threads < 1) {
      throw new PackagingError('usage', `threads is ${threads}.`, {
        fix: 'Give a whole number of 1 or more.',
      });
    }
    const folder = resolve(dir);
    const out = resolve(options.out);
    const layout = await chooseLayout(folder);
    await checkOutput(out, folder, force);
    const listing = await listMembers(layout, options);
    const { members, special, followed, leaving, excluded, looping, dangling } = listing;
    const obstacles = [...checkFinished(folder), ...leaving.map(refuseLink)];
    const verdict = createReport(obstacles, options, ['Nothing was written.']);
    if (!verdict.ok) return { ...verdict, artifacts: [], members: 0, unpackedSize: 0 };
    if (members.length === 0) {
      throw new PackagingError('usage', `${folder} holds nothing to archive.`, {
        fix: 'Give the folder of a package.',
      });
    }

    const total = members.reduce((sum, member) => sum + member.size, 0);
    const work = total + members.length * TAR_BLOCK;
    const onRead = (done: number): void => {
      onProgress?.({ type: 'progress', label: 'Archiving', done, total, unit: 'bytes' });
      signal?.throwIfAborted();
    };
    const write = archiveFormatOf(out) === '.zip' ? writeZip : writeTarGz;
    const { size, unpackedSize } = await writeOutput(out, force, (file) =>
      write(members, file, { threads: Math.min(threads, Math.ceil(work / SPAN_SIZE)), onRead }),
    );
    options.logger?.debug({ out, size, members: members.length, threads }, 'archive written');

    const findings = [
      ...obstacles,
      pass('archive', `Wrote ${members.length} members ${layout.description}`, out),
      ...special.map((path) =>
        warn('archive', 'Left out a socket, pipe or device', 'Remove it from the package folder.', path),
      ),
      ...looping.map((path) =>
        warn(
          'archive',
          'Kept a link that leads to a folder above itself, outside the archive',
          'Remove the link.',
          path,
        ),
      ),
      ...dangling.map((path) =>
        warn(
          'archive',
          'Kept a link that leads out of the folder to nothing, so its content is not in the archive',
          'Restore or mount what it leads to, or remove the link.',
          path,
        ),
      ),
    ];
    const notes = [
      ...(listing.hasOwnModes ? [] : [DERIVED_MODES]),
      ...(followed.length > 0 ? [`Links were replaced by what they lead to: ${briefList(followed)}.`] : []),
      ...(excluded.length > 0 ? [`Left out, as no part of a package: ${briefList(excluded)}.`] : []),
    ];
    return {
      ...createReport(findings, options, notes),
      artifacts: [{ path: out, size }],
      members: members.length,
      unpackedSize,
    };
  });
}

// A link in a downloaded package can lead to anything of the user's, such as ~/.ssh.
function refuseLink(path: string): Finding {
  const fix = `Remove the link. If what it leads to belongs in the archive, pass ${option('followLinks')}.`;
  return fail('archive', `${basename(path)} is a link that leads out of the package`, fix, path);
}
