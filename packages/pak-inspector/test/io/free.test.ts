import { expect, it } from 'vitest';
import { free } from '../../src/io/free.js';

it('empties what has memory of its own, and leaves alone what shares it', () => {
  const [own, shared] = [new Int32Array(1000), new Uint8Array(1000)];
  free(own, shared.subarray(0, 10), Buffer.from('pooled'));
  expect([own.length, shared.length]).toEqual([0, 1000]);
});
