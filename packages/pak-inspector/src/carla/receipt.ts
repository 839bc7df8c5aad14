import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFile, listFolder, Progress } from '@carla/kit';
import {
  receiptPathsFor,
  type Depth,
  type Receipt,
  type RecordedArchive,
  type TaskOptions,
} from '@carla/report';
import { MiB } from '../io/limits.js';
import { byPosition } from '../storage/store.js';
import { totalSize } from '../view/read-order.js';
import { indexHashOf } from './fingerprint.js';
import type { OpenedPackage } from './open.js';
import { readSideFile, type SideFile, type SideFileOptions } from './side-files.js';

/** `same-size` is all that can be said of a `.ucas` or an archive without hashing it. */
export type Match = 'same' | 'same-size' | 'different' | 'missing';

interface Unusable {
  unreadable: string;
  isTooNew?: boolean;
}

/** A receipt that was found, and how the package compares with it. */
export type ReceiptFacts = { path: string } & (
  | Unusable
  | {
      receipt: Receipt;
      containers: { path: string; match: Match }[];
      archive: { match: Match; hasRecordedTime: boolean } | undefined;
    }
);

export const MAX_RECEIPT_BYTES = 16 * MiB;
// File systems and copying tools round times, FAT to two seconds.
const TIME_TOLERANCE_MS = 2000;

/** The receipt that is named for a package, or those that may be a renamed archive's. */
export interface ReceiptFile {
  named: SideFile | undefined;
  /** Receipts in the same folder that record an archive of this size, by the SHA-256 that they record. */
  bySha256: Map<string, SideFile>;
}

/** Looks for the receipt beside a package. Undefined when there is none. */
export async function readReceiptFile(
  path: string,
  options?: SideFileOptions,
): Promise<ReceiptFile | undefined> {
  const named = await readSideFile(path, receiptPathsFor, MAX_RECEIPT_BYTES, options);
  const bySha256 = new Map<string, SideFile>();
  const size = isFile(path) ? statSync(path).size : undefined;
  // Many receipts can lie in one folder, so the others are read only when the named one is not this archive's.
  if (size !== undefined && (await recordedArchiveIn(named))?.size !== size) {
    for (const name of listFolder(dirname(path)).filter(isReceiptName)) {
      const file = await readSideFile(path, () => [join(dirname(path), name)], MAX_RECEIPT_BYTES, options);
      const archive = await recordedArchiveIn(file);
      if (file && archive && archive.size === size) bySha256.set(archive.sha256, file);
    }
  }
  return named === undefined && bySha256.size === 0 ? undefined : { named, bySha256 };
}

function isReceiptName(name: string): boolean {
  return name.endsWith('.receipt.json');
}

async function recordedArchiveIn(file: SideFile | undefined): Promise<RecordedArchive | null> {
  const receipt = await parseReceipt(file?.text);
  return 'unreadable' in receipt ? null : receipt.archive;
}

/** Compares sizes and index hashes, and at full depth every byte. Undefined when no receipt is for this package. */
export async function compareWithReceipt(
  opened: OpenedPackage,
  { named, bySha256 }: ReceiptFile,
  depth: Depth,
  task: TaskOptions,
): Promise<ReceiptFacts | undefined> {
  const sha256 = bySha256.size > 0 ? await opened.view.store.sha256?.() : undefined;
  const chosen = bySha256.get(sha256 ?? '') ?? named;
  if (chosen === undefined) return undefined;
  const { path, text } = chosen;
  const receipt = await parseReceipt(text);
  if ('unreadable' in receipt) return { path, ...receipt };

  const { view } = opened;
  const recorded = new Map(receipt.containers.map((container) => [container.path, container]));
  const present = view.loose.filter((file) => recorded.has(file.path)).sort(byPosition);
  const progress = new Progress(
    task,
    'Comparing with the receipt',
    depth === 'full' ? totalSize(present) : 0,
  );
  const matches = new Map<string, Match>();
  for (const file of present) {
    const record = recorded.get(file.path);
    let match: Match = 'different';
    if (record?.size === file.size) {
      if (depth === 'full') match = (await view.sha256(file, progress)) === record.sha256 ? 'same' : match;
      else if (record.indexHash === null) match = 'same-size';
      else if ((await indexHashOf(view, file)) === record.indexHash) match = 'same';
    }
    matches.set(file.path, match);
  }
  progress.finish();
  const archive = view.store.kind === 'archive' ? receipt.archive : null;
  return {
    path,
    receipt,
    containers: [...recorded.keys()].map((file) => ({ path: file, match: matches.get(file) ?? 'missing' })),
    archive: archive === null ? undefined : await compareArchive(opened, archive, depth),
  };
}

/** The receipt, if it is shown to be this package's own. */
export function ownReceipt(facts: ReceiptFacts | undefined): Receipt | undefined {
  if (facts === undefined || 'unreadable' in facts) return undefined;
  const matches = [...facts.containers, ...(facts.archive ? [facts.archive] : [])].map(({ match }) => match);
  const isOwn = matches.length > 0 && matches.every((match) => match === 'same' || match === 'same-size');
  return isOwn ? facts.receipt : undefined;
}

/** What the package's own receipt says of ROS 2. */
export function recordedRos2(facts: ReceiptFacts | undefined): boolean | undefined {
  return ros2In(ownReceipt(facts));
}

/** Whether a receipt says that ROS 2 was asked for and arrived. */
export function ros2In(receipt: Pick<Receipt, 'options' | 'findings'> | undefined): boolean | undefined {
  if (receipt?.options.ros2 !== true) return receipt?.options.ros2 === false ? false : undefined;
  const statuses = receipt.findings.filter(({ id }) => id === 'ros2').map(({ status }) => status);
  if (statuses.includes('fail')) return false;
  // An ignored failure is recorded as a skip.
  return statuses.includes('skip') ? undefined : true;
}

/** The receipt in a text, or why it cannot be used. */
export async function parseReceipt(text: string | undefined): Promise<Receipt | Unusable> {
  if (text === undefined) return { unreadable: 'it cannot be read as a receipt' };
  let value: { receiptVersion?: unknown } | null;
  try {
    value = JSON.parse(text) as typeof value;
  } catch {
    return { unreadable: 'it is not valid JSON' };
  }
  const version = value?.receiptVersion;
  if (typeof version === 'number' && version > 1)
    return { unreadable: `it is of version ${version}, from a newer carla-package`, isTooNew: true };
  const { data, error } = (await import('@carla/report/schema')).receiptSchema.safeParse(value);
  const field = error?.issues[0]?.path.join('.') || 'receiptVersion';
  return data ?? { unreadable: `its field ${field} is missing or wrong` };
}

async function compareArchive(
  { view }: OpenedPackage,
  record: RecordedArchive,
  depth: Depth,
): Promise<{ match: Match; hasRecordedTime: boolean }> {
  const { size, modifiedMs = NaN } = view.store.archive ?? {};
  const hasRecordedTime =
    size === record.size && Math.abs(modifiedMs - Date.parse(record.modifiedAt)) <= TIME_TOLERANCE_MS;
  if (size !== record.size) return { match: 'different', hasRecordedTime };
  if (depth !== 'full') return { match: 'same-size', hasRecordedTime };
  return { match: (await view.store.sha256?.()) === record.sha256 ? 'same' : 'different', hasRecordedTime };
}
