import { expect, it, onTestFinished, vi } from 'vitest';

const EMPTY = 'af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9';
const ABC = '6437b3ac38465133ffb63b75273a8db548c55846';

it.each(['native', 'WebAssembly'])(
  'computes BLAKE3 with the %s implementation, and reuses it cleanly',
  async (kind) => {
    vi.resetModules();
    if (kind !== 'native') {
      const noBuild = vi.fn(() => {
        throw new Error('There is no build for this platform.');
      });
      vi.doMock('node:module', () => ({ createRequire: () => noBuild }));
      vi.doMock('@napi-rs/blake-hash', noBuild);
      onTestFinished(() => expect(noBuild).toHaveBeenCalledTimes(2));
    }
    const { createHasher } = await import('../../src/unreal/hashes.js');
    const [first, second] = [await createHasher('blake3'), await createHasher('blake3')];
    first.update(Buffer.from('a'));
    first.update(Buffer.from('bc'));
    expect([second.digest(), first.digest()]).toEqual([EMPTY, ABC]);
    expect((await createHasher('blake3')).digest()).toBe(EMPTY);
  },
);
