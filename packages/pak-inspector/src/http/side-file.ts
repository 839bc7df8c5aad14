import { parseJson, shownAs } from '@carla/kit';
import { isAbsent } from './faults.js';
import type { UrlOptions } from './options.js';
import { parseUrl, Resource } from './resource.js';

// Some servers answer every path with a page, or with the archive that the query names.
const NO_SIDE_FILE = /^(?:(?:\xef\xbb\xbf)?\s*<|\x1f\x8b|PK\x03\x04)/; // eslint-disable-line no-control-regex

/**
 * Fetches the first of the files beside a URL that exists, with the same credentials and query.
 *
 * @param namesFor gives the paths to try for the URL's own path
 * @returns no bytes for a file that is larger than `maxBytes`
 */
export async function fetchSideFile(
  url: string,
  namesFor: (path: string) => string[],
  maxBytes: number,
  options: UrlOptions,
): Promise<{ path: string; bytes: Buffer | undefined } | undefined> {
  const beside = parseUrl(url);
  for (const name of namesFor(beside.pathname)) {
    beside.pathname = name;
    const resource = new Resource(beside.href, options);
    try {
      const bytes = await readSmallFile(resource, maxBytes);
      if (bytes !== 'absent') return { path: shownAs(beside.href), bytes };
    } catch (error) {
      if (!isAbsent(error)) throw error;
    } finally {
      await resource.close();
    }
  }
  return undefined;
}

async function readSmallFile(resource: Resource, maxBytes: number): Promise<Buffer | 'absent' | undefined> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of resource.pieces()) {
    if (size === 0 && NO_SIDE_FILE.test(piece.toString('latin1', 0, 1024))) return 'absent';
    size += piece.length;
    if (Math.max(size, resource.facts?.size ?? 0) > maxBytes) return undefined;
    pieces.push(piece);
  }
  const bytes = Buffer.concat(pieces);
  return isErrorMessage(bytes) ? 'absent' : bytes;
}

/** A server's error in JSON. Taken for a checksum file, the id of its request could pass for the hash. */
function isErrorMessage(bytes: Buffer): boolean {
  const value = parseJson(bytes);
  return typeof value === 'object' && value !== null && !('receiptVersion' in value);
}
