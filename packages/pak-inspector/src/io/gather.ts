import { cutShort, type ByteSource } from './byte-source.js';
import { KiB } from './limits.js';

export const UNIT = 16;

// One read spans the gap that the packer leaves between one chunk and the next.
const SPAN = 4 * KiB;

/**
 * Reads 16 bytes at each of many offsets, with one read for those that lie close together.
 * A unit that runs past the end of the source is filled up with zeros.
 */
export async function gatherUnits(source: ByteSource, offsets: readonly number[]): Promise<Buffer> {
  const units = Buffer.alloc(offsets.length * UNIT);
  const scratch = Buffer.allocUnsafe(SPAN);
  for (let first = 0, next = 1; first < offsets.length; first = next++) {
    const start = offsets[first] ?? 0;
    let end = start + UNIT;
    for (let offset; (offset = offsets[next] ?? -1) >= start && offset + UNIT <= start + SPAN; next++) {
      end = Math.max(end, offset + UNIT);
    }
    const length = Math.min(end, source.size) - start;
    const count =
      source.readNow?.(scratch, start, length) ?? (await source.read(scratch.subarray(0, length), start));
    if (count < length) throw cutShort(start + count, start + length);

    for (let unit = first; unit < next; unit++) {
      const from = (offsets[unit] ?? 0) - start;
      for (let at = 0; at < UNIT && from + at < length; at++)
        units[unit * UNIT + at] = scratch[from + at] ?? 0;
    }
  }
  return units;
}
