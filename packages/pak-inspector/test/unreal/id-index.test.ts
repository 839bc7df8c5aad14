import { expect, it } from 'vitest';
import { IdIndex } from '../../src/unreal/iostore/id-index.js';

it('tells ids apart by every one of their 64 bits, and keeps the first of equal ones', () => {
  const ids = [0n, ...Array.from({ length: 64 }, (_, bit) => 1n << BigInt(bit)), 1n << 63n];
  const bytes = Buffer.alloc(8 * ids.length);
  const index = new IdIndex(ids.length);
  ids.forEach((id, item) => index.add(bytes, bytes.writeBigUInt64LE(id, 8 * item) - 8, item));
  expect(ids.map((_, item) => index.find(bytes, 8 * item))).toEqual(ids.map((id) => ids.indexOf(id)));
  expect(index.find(Buffer.alloc(8, 0xff), 0)).toBeUndefined();
});
