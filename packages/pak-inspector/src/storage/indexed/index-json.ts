import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import { KiB, MiB } from '../../io/limits.js';

const MAX_JSON_SIZE = 500 * MiB;
// The index repeats the tar's headers, and deflate cannot shrink those below these figures.
const MAX_JSON_PER_STREAM_BYTE = 256;
const MIN_STREAM_BYTES_PER_MEMBER = 3;
const VALUES_PER_MEMBER = 7;
const SPARE_VALUES = KiB;

// Past this, parsing the index would cost more than reading the archive. Real ones are far smaller than their tar.
const USEFUL_SIZE = { base: 16 * MiB, perStreamByte: 32 };

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/**
 * Unpacks and parses an index. Brotli packs gigabytes into a few bytes, so the JSON is first held to what the
 * archive could need.
 *
 * @param streamSize the compressed size of the tar that the index describes
 * @returns `wrong` when it is too large for that tar or is no JSON object; `unwieldy` when it is only too large to use
 */
export async function parseIndexJson(
  payload: Buffer,
  streamSize: number,
): Promise<Record<string, unknown> | 'wrong' | 'unwieldy'> {
  const possible = streamSize * MAX_JSON_PER_STREAM_BYTE;
  const useful = Math.min(MAX_JSON_SIZE, USEFUL_SIZE.base + streamSize * USEFUL_SIZE.perStreamByte);
  const maxOutputLength = Math.min(possible, useful);
  const mostValues = (streamSize / MIN_STREAM_BYTES_PER_MEMBER) * VALUES_PER_MEMBER + SPARE_VALUES;
  try {
    const json = await promisify(brotliDecompress)(payload, { chunkSize: MiB, maxOutputLength });
    if (json.length > mostValues && countValues(json) > mostValues) return 'wrong';
    const parsed: unknown = JSON.parse(json.toString());
    return typeof parsed === 'object' && parsed !== null ? (parsed as Record<string, unknown>) : 'wrong';
  } catch (error) {
    // Node throws a RangeError at maxOutputLength.
    return error instanceof RangeError && useful < possible ? 'unwieldy' : 'wrong';
  }
}

/** Parsing takes memory by the value: `[{},{}]` needs twenty times its length. */
function countValues(json: Buffer): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) isInString = !isInString;
    else if (!isInString && (byte === COMMA || byte === BRACKET || byte === BRACE)) count++;
  }
  return count;
}
