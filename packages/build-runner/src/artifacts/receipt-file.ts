import { existsSync, statSync } from 'node:fs';
import { readFile, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { archiveFormatOf, isFile, listFolder, parseJson, withoutArchiveEnding } from '@carla/kit';
import { receiptPathFor, receiptPathsFor, type Receipt } from '@carla/report';
import writeFileAtomic from 'write-file-atomic';

const MAX_RECEIPT_BYTES = 16 * 1024 * 1024;
// File systems and copying tools round times, FAT to two seconds.
const ROUNDING_MS = 2000;

/** The receipt in a file; undefined when there is no such file, or it holds something else. */
export async function readReceiptFile(file: string): Promise<Receipt | undefined> {
  if (!isFile(file) || (await stat(file)).size > MAX_RECEIPT_BYTES) return undefined;
  const { receiptSchema } = await import('@carla/report/schema');
  return receiptSchema.safeParse(parseJson(await readFile(file))).data;
}

/** The receipt beside a package folder or archive. */
export async function readReceiptOf(artifact: string): Promise<Receipt | undefined> {
  const file = receiptPathsFor(artifact).find(isFile);
  return file === undefined ? undefined : readReceiptFile(file);
}

/** Whether an archive is there, with the name, size and time that its receipt gives. */
export async function matchesItsReceipt(archive: string): Promise<boolean> {
  const stats = statSync(archive, { throwIfNoEntry: false });
  const recorded = (await readReceiptOf(archive))?.archive;
  return (
    recorded?.name === basename(archive) &&
    recorded.size === stats?.size &&
    Math.abs(Date.parse(recorded.modifiedAt) - stats.mtimeMs) <= ROUNDING_MS
  );
}

/**
 * Where an artifact's receipt goes. An archive leaves `NAME.receipt.json` to another artifact of that name.
 *
 * @param staged the folder that an archive was made from, with which it shares a receipt
 */
export function chooseReceiptFile(artifact: string, staged?: string): string {
  const shared = receiptPathFor(artifact);
  if (!archiveFormatOf(artifact)) return shared;
  const folder = dirname(artifact);
  const hasNamesake = listFolder(folder)
    .filter((name) => withoutArchiveEnding(name) === withoutArchiveEnding(basename(artifact)))
    .some((name) => ![artifact, staged].includes(join(folder, name)));
  return hasNamesake ? ownReceiptFile(artifact) : shared;
}

/** Writes an artifact's receipt without taking another artifact's. Returns its path. */
export async function writeReceiptFile(
  artifact: string,
  text: string | Buffer,
  staged?: string,
): Promise<string> {
  const file = await freeReceiptFile(artifact, staged);
  const owner = (await readReceiptFile(file))?.archive?.name;
  const archive = owner === undefined ? artifact : join(dirname(file), basename(owner));
  if (archive !== artifact && isFile(archive) && !existsSync(ownReceiptFile(archive)))
    await rename(file, ownReceiptFile(archive));
  await writeFileAtomic(file, text);
  // The receipt of the archive that this one replaces would be found first.
  if (file !== ownReceiptFile(artifact)) await rm(ownReceiptFile(artifact), { force: true });
  return file;
}

/** The files that writing an artifact's receipt replaces or removes, whether they exist or not. */
export async function receiptFilesReplacedBy(artifact: string): Promise<string[]> {
  return [...new Set([await freeReceiptFile(artifact), ownReceiptFile(artifact)])];
}

/** An archive also leaves `NAME.receipt.json` alone if that describes an artifact which was since renamed or moved. */
async function freeReceiptFile(artifact: string, staged?: string): Promise<string> {
  const file = chooseReceiptFile(artifact, staged);
  const receipt = staged === undefined && archiveFormatOf(artifact) ? await readReceiptFile(file) : undefined;
  if (receipt === undefined) return file;
  const folder = dirname(artifact);
  const wasRenamed = listFolder(folder)
    .map((name) => join(folder, name))
    .some((path) => path !== artifact && isFile(path) && statSync(path).size === receipt.archive?.size);
  return receipt.archive?.name === basename(artifact) && !wasRenamed ? file : ownReceiptFile(artifact);
}

function ownReceiptFile(artifact: string): string {
  return receiptPathsFor(artifact)[0] ?? receiptPathFor(artifact);
}
