import { lstatSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isFolder, withoutArchiveEnding } from '@carla/kit';
import { withPackage } from '@carla/pak-inspector/add-on';
import { PackagingError, type Checkout, type TaskOptions } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { matchesItsReceipt, readReceiptFile, readReceiptOf } from '../artifacts/receipt-file.js';
import { isInProject, withoutLevel } from '../ownership/layout.js';
import { readOutputRecord } from '../ownership/output-record.js';
import { isUnchanged, stampFiles, type StampedFile } from '../ownership/stamps.js';
import {
  builtFrom,
  describeUserFiles,
  findUserFiles,
  findVersionFile,
  isOutdated,
  type LooksBuilt,
} from '../ownership/user-files.js';
import { isOurPartial } from './recognise.js';
import type { Found } from './survey.js';

/** Options of {@link whyLeftAlone}. */
export interface VetOptions extends TaskOptions {
  /** Whether an archive with neither record nor receipt is read to its end. If not, it is left alone. */
  readsArchives: boolean;
}

const NO_PACKAGE = 'it holds no CARLA package';
// CARLA writes VERSION and then copies a few gigabytes more.
const COPYING_MS = 10 * 60 * 1000;

/**
 * Why each piece has to stay although its name is that of a build's output. A piece that is missing from the answer
 * was written by a build, as its record, its receipt or its content shows.
 */
export async function whyLeftAlone(
  checkout: Checkout,
  pieces: readonly Found[],
  options: VetOptions,
): Promise<Map<Found, string>> {
  const reasons = new Map<Found, string>();
  const mayBeTheirs = pieces.filter(
    ({ kind, path }) => ['archive', 'staged', 'partial'].includes(kind) && !isOurPartial(basename(path)),
  );
  for (const piece of mayBeTheirs) {
    options.signal?.throwIfAborted();
    const reason = isFolder(piece.path)
      ? vetFolder(checkout, piece, pieces)
      : await vetArchive(checkout, piece.path, options);
    if (reason !== undefined) reasons.set(piece, reason);
  }
  const staying = [...reasons.keys()];
  for (const piece of pieces.filter(({ kind }) => kind === 'record')) {
    const reason = await vetRecord(piece.path, staying);
    if (reason !== undefined) reasons.set(piece, reason);
  }
  return reasons;
}

function vetFolder({ root, engine }: Checkout, piece: Found, pieces: readonly Found[]): string | undefined {
  const files = stampFiles(piece.path);
  const record = readOutputRecord(root, piece.path);
  if (files.length > 0 && (!record || isOutdated(record, files))) {
    if (!files.some(({ path }) => isInProject(path))) return NO_PACKAGE;
    const { hasTopFolder, launchers } = ENGINE_LINES[engine];
    // A UE4 build stages its release one level down, so a launcher at the top came out of an archive.
    if (!hasTopFolder && files.some(({ path }) => Object.values(launchers).includes(path)))
      return 'it is a release that someone unpacked';
  }
  // The archive and the receipt of a build are written when its tree is finished.
  const laterFiles = pieces.filter(({ build, kind }) => build === piece.build && kind !== 'staged');
  const endings = laterFiles.map(({ modifiedMs }) => modifiedMs);
  const theirs = findUserFiles(files, record, builtInTime(root, files, endings));
  return theirs.length > 0 ? `it holds ${describeUserFiles(theirs)}` : undefined;
}

/** Why an archive is not as a build wrote it; undefined when it is. */
export async function vetArchive(
  checkout: Checkout,
  path: string,
  options: VetOptions,
): Promise<string | undefined> {
  const { size, mtimeMs: modifiedMs } = lstatSync(path);
  if (isUnchanged({ size, modifiedMs }, readOutputRecord(checkout.root, path)?.files.get('')))
    return undefined;
  if (await matchesItsReceipt(path)) return undefined;
  if (!options.readsArchives) return 'it has no receipt';

  const top = ENGINE_LINES[checkout.engine].hasTopFolder ? `${withoutArchiveEnding(basename(path))}/` : '';
  const members = await listMembers(path, options);
  if (!members.every((member) => member.path.startsWith(top))) return 'someone renamed or repacked it';
  const files = members.map((member) => ({ ...member, path: member.path.slice(top.length) }));
  if (!files.some((file) => isInProject(file.path))) return NO_PACKAGE;
  const theirs = findUserFiles(files, undefined, builtInTime(checkout.root, files, []));
  return theirs.length > 0 ? `it holds ${describeUserFiles(theirs)}` : undefined;
}

/** A receipt or checksum stays with its artifact. A build writes the two together, so the receipt vouches for both. */
async function vetRecord(path: string, staying: readonly Found[]): Promise<string | undefined> {
  const artifact = path.replace(/\.(?:sha256|receipt\.json)$/, '');
  const isChecksum = path.endsWith('.sha256');
  const owner = staying.find(
    (piece) => piece.path === artifact || (!isChecksum && withoutArchiveEnding(piece.path) === artifact),
  );
  if (owner) return `it belongs to ${owner.path.slice(dirname(path).length + 1)}`;
  const receipt = await (isChecksum ? readReceiptOf(artifact) : readReceiptFile(path));
  return receipt ? undefined : 'no receipt shows that a build wrote it';
}

/** @param endings times by which the build may have ended; the first after `VERSION` counts */
function builtInTime(root: string, files: readonly StampedFile[], endings: readonly number[]): LooksBuilt {
  // A UE4 release for Windows has no VERSION, and its launcher is the last file that the engine makes.
  const isLauncher = ({ path }: StampedFile): boolean =>
    withoutLevel(path) === ENGINE_LINES.ue4.launchers.Windows;
  const versionTime = (findVersionFile(files) ?? files.find(isLauncher))?.modifiedMs ?? Infinity;
  const end = Math.min(versionTime + COPYING_MS, ...endings.filter((time) => time >= versionTime));
  const looksBuilt = builtFrom(root);
  return (file) => file.modifiedMs <= end && looksBuilt(file);
}

/** The files of an archive, as far as it can be read. None when it is no package. */
async function listMembers(archive: string, task: TaskOptions): Promise<StampedFile[]> {
  try {
    return await withPackage(archive, task, (opened) =>
      Promise.resolve(
        opened.allFiles().map(({ path, size, modifiedMs }) => ({ path, size, modifiedMs, changedMs: 0 })),
      ),
    );
  } catch (error) {
    if (task.signal?.aborted || !(error instanceof PackagingError)) throw error;
    return [];
  }
}
