import { noise } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRange } from '../../src/io/byte-source.js';
import { runDigestions } from '../../src/io/digest.js';
import { KeptSource } from '../../src/io/kept-source.js';

const BYTES = noise(1000);
const range = fc.tuple(fc.nat(900), fc.integer({ min: 1, max: 100 }));

/** Fails the test if it is ever read backwards, as that would inflate an archive again. */
function forwardOnly() {
  let reached = 0;
  return {
    size: BYTES.length,
    read: async (target, offset) => {
      expect(offset).toBeGreaterThanOrEqual(reached);
      reached = offset + target.length;
      return BYTES.copy(target, 0, offset);
    },
  };
}

it('ranges that were expected can be read in any order, after a pass or without one', async () => {
  const slots = fc.uniqueArray(fc.nat(18));
  await fc.assert(
    fc.asyncProperty(slots, fc.array(range), async (expected, pass) => {
      const source = new KeptSource(forwardOnly(), [{ start: 990, end: 1000, bytes: BYTES.subarray(990) }]);
      for (const slot of expected) source.expect(slot * 50, 40);
      let reached = 0;
      const ascending = pass.filter(([offset, length]) => offset >= reached && (reached = offset + length));
      for (const [offset, length] of [[992, 8], ...ascending, ...expected.map((slot) => [slot * 50, 40])])
        expect(await readRange(source, offset, length)).toEqual(BYTES.subarray(offset, offset + length));
    }),
    { seed: 3 },
  );
});

it('digestions that overlap each get their own bytes from one pass', async () => {
  function* digestion(ranges) {
    for (const [offset, length] of ranges.toSorted((a, b) => a[0] - b[0]))
      expect(yield [offset, 2 * length]).toEqual(BYTES.subarray(offset, offset + 2 * length));
    return ranges.length;
  }
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(range)), async (all) => {
      expect(await runDigestions(forwardOnly(), all.map(digestion))).toEqual(all.map(({ length }) => length));
    }),
    { seed: 4 },
  );
});
