import { withoutArchiveEnding } from '@carla/kit';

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
