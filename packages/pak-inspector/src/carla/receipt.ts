import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import {
  isSystemError,
  receiptPathFor,
  type Depth,
  type Receipt,
  type RecordedArchive,
  type TaskOptions,
} from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { MiB } from '../io/limits.js';
import { Progress } from '../io/progress.js';
import { byPosition } from '../storage/store.js';
import { totalSize } from '../view/read-order.js';
import { indexHashOf } from './fingerprint.js';
import type { OpenedPackage } from './open.js';

/** `same-size` is all that can be said of a `.ucas` or an archive without hashing it. */
export type Match = 'same' | 'same-size' | 'different' | 'missing';

/** A receipt that was found, and how the package compares with it. */
export type ReceiptFacts = { path: string } & (
  | { unreadable: string }
  | {
      receipt: Receipt;
      containers: { path: string; match: Match }[];
      archive: { match: Match; hasRecordedTime: boolean } | undefined;
    }
);

const MAX_RECEIPT_BYTES = 16 * MiB;
// File systems and copying tools round times, FAT to two seconds.
const TIME_TOLERANCE_MS = 2000;

/** Compares sizes and index hashes, and at full depth every byte. Undefined when there is no receipt. */
export async function compareWithReceipt(
  opened: OpenedPackage,
  depth: Depth,
  task: TaskOptions,
): Promise<ReceiptFacts | undefined> {
  const found = await findReceipt(resolve(opened.path));
  if (found === undefined) return undefined;
  const { path, receipt } = found;
  if (typeof receipt === 'string') return { path, unreadable: receipt };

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

/** Whether the package's own receipt says that ROS 2 was asked for and arrived. */
export function recordedRos2(facts: ReceiptFacts | undefined): boolean | undefined {
  const receipt = ownReceipt(facts);
  if (receipt?.options.ros2 !== true) return receipt?.options.ros2 === false ? false : undefined;
  const statuses = receipt.findings.filter(({ id }) => id === 'ros2').map(({ status }) => status);
  if (statuses.includes('fail')) return false;
  // An ignored failure is recorded as a skip.
  return statuses.includes('skip') ? undefined : true;
}

/** @returns with the receipt, or why it cannot be used */
async function findReceipt(
  artifact: string,
): Promise<{ path: string; receipt: Receipt | string } | undefined> {
  const isLevel = Object.values(ENGINE_LINES.ue4.levels).includes(basename(artifact));
  for (const path of [artifact, ...(isLevel ? [dirname(artifact)] : [])].map(receiptPathFor)) {
    try {
      const stats = await stat(path);
      if (!stats.isFile() || stats.size > MAX_RECEIPT_BYTES) return { path, receipt: 'it is not a receipt' };
      return { path, receipt: await parseReceipt(await readFile(path)) };
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (error.code !== 'ENOENT' && error.code !== 'ENAMETOOLONG') return { path, receipt: error.message };
    }
  }
  return undefined;
}

async function parseReceipt(bytes: Buffer): Promise<Receipt | string> {
  let value: { receiptVersion?: unknown } | null;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes)) as typeof value;
  } catch {
    return 'it is not valid JSON';
  }
  const version = value?.receiptVersion;
  if (typeof version === 'number' && version > 1)
    return `it is of version ${version}, from a newer carla-package`;
  const parsed = (await import('@carla/report/schema')).receiptSchema.safeParse(value);
  return parsed.success
    ? parsed.data
    : `its field ${parsed.error.issues[0]?.path.join('.') || 'receiptVersion'} is missing or wrong`;
}

async function compareArchive(
  { path, view }: OpenedPackage,
  record: RecordedArchive,
  depth: Depth,
): Promise<{ match: Match; hasRecordedTime: boolean }> {
  const { size, mtimeMs } = await stat(path);
  const hasRecordedTime =
    size === record.size && Math.abs(mtimeMs - Date.parse(record.modifiedAt)) <= TIME_TOLERANCE_MS;
  if (size !== record.size) return { match: 'different', hasRecordedTime };
  if (depth !== 'full') return { match: 'same-size', hasRecordedTime };
  return { match: (await view.store.sha256?.()) === record.sha256 ? 'same' : 'different', hasRecordedTime };
}
