import { withoutArchiveEnding } from '@carla/kit';
import type { Origin } from './reports/origin.js';
import type { Receipt } from './reports/receipt.js';

/** Where the receipt of a package folder or archive is kept. A folder and its archive share one. */
export function receiptPathFor(artifactPath: string): string {
  return `${withoutArchiveEnding(artifactPath.replace(/[\\/]+$/, ''))}.receipt.json`;
}

/**
 * Where to look for the receipt of a package folder or archive; the first file that exists counts. An archive has
 * `NAME.tar.gz.receipt.json` when another artifact beside it owns `NAME.receipt.json`.
 */
export function receiptPathsFor(artifactPath: string): string[] {
  const own = `${artifactPath.replace(/[\\/]+$/, '')}.receipt.json`;
  return [...new Set([own, receiptPathFor(artifactPath)])];
}

/** What a receipt says of where its artifact came from. */
export function originIn(receipt: Receipt): Omit<Origin, 'name'> {
  const { archive, createdAt, commits, contentVersion, uncommitted = {}, smoke } = receipt;
  return {
    ...(archive && { sha256: archive.sha256 }),
    builtAt: createdAt,
    commits: { ...commits, ...(contentVersion !== undefined && { content: contentVersion }) },
    uncommitted: Object.keys(uncommitted).filter((name) => uncommitted[name]),
    ...(smoke && { smoke }),
  };
}
