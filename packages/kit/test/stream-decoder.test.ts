import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StreamDecoder } from '../src/index.js';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('%s gives the same text wherever it is cut', (_, encode) => {
  const property = fc.property(
    fc.string({ unit: 'grapheme' }),
    fc.integer({ min: 1, max: 5 }),
    (rest, size) => {
      const text = `é😀${rest}`;
      const bytes = encode(text);
      const pieces = [];
      for (let at = 0; at < bytes.length; at += size) pieces.push(bytes.subarray(at, at + size));
      const [toText, toBytes] = [new StreamDecoder(), new StreamDecoder()];
      expect(pieces.map((piece) => toText.write(piece)).join('') + toText.end()).toBe(text);
      expect(Buffer.concat(pieces.map((piece) => toBytes.toUtf8(piece))).toString()).toBe(text);
    },
  );
  fc.assert(property, { seed: 22, numRuns: 50 });
});
