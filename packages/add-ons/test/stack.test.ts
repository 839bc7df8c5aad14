import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stack } from '../src/plan/stack.js';

const NAMES = ['A', 'B', 'C', 'D'];
const content = fc.record({ sha256: fc.constantFrom('x', 'y', 'z'), modifiedMs: fc.nat(3) });
const step = fc.record({
  name: fc.constantFrom(...NAMES),
  offer: fc.option(content, { freq: 3 }),
  force: fc.boolean(),
});

test('whatever joins and leaves, no rename overwrites, every add-on has the file, and the original returns', () => {
  const property = fc.property(
    fc.option(content),
    fc.array(step, { maxLength: 12 }),
    fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
    (original, steps, lastOrder) => {
      const disk = new Map(original ? [['file', original]] : []);
      const joined = new Set();
      let layers = [];
      for (const { name, offer, force } of [...steps, ...lastOrder.map((name) => ({ name }))]) {
        const stack = new Stack('file', layers, disk);
        const outcome = offer && stack.join(name, { ...offer, stagedAt: 'staged' }, force);
        if (offer) joined.add(name);
        else joined.delete(name);
        if (!offer) stack.leave(name);
        expect(stack.dropsEdit).toBe(false);

        const settled = stack.settle();
        layers = settled.layers;
        if (offer) disk.set('staged', offer);
        for (const { from, to } of settled.moves) {
          expect([disk.has(from), disk.has(to)]).toEqual([true, false]);
          disk.set(to, disk.get(from)).delete(from);
        }
        for (const path of disk.keys()) if (/staged|unfinished/.test(path)) disk.delete(path);

        expect(disk.size).toBe(layers.length);
        if (joined.size > 0) expect(disk.has('file')).toBe(true);
        if (offer) expect(disk.get('file').sha256 === offer.sha256).toBe(outcome !== 'outdated');
        if (offer && force) expect(outcome).not.toBe('outdated');
      }
      expect([...disk]).toEqual(original ? [['file', original]] : []);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 500 });
});

test.each([
  ['an older', 1, 'mine'],
  ['an equally old', 2, 'mine'],
  ['a newer', 3, 'theirs'],
])('%s file of an add-on, of time %i, leaves %s in place', (_, modifiedMs, inPlace) => {
  const stack = new Stack('file', [], new Map([['file', { sha256: 'mine', modifiedMs: 2 }]]));
  const offer = { sha256: 'theirs', modifiedMs, stagedAt: 'staged' };
  expect(stack.resists(offer)).toBe(inPlace === 'mine');
  expect(stack.join('A', offer, false)).toBe(inPlace === 'mine' ? 'outdated' : 'installed');
});
