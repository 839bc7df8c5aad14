import { createHash } from 'node:crypto';
import { createBlake3, type Blake3 } from './blake3.js';

/** A running hash. It cannot be used after `digest`. */
export interface Hasher {
  readonly algorithm: 'blake3' | 'sha1';
  update(data: Buffer): unknown;
  /** The first 20 bytes, which is what containers store, in hex. */
  digest(): string;
}

// Hashers are reused. One is costly to make, above all in WebAssembly, and every chunk needs one.
const idle: Blake3[] = [];

export async function createHasher(algorithm: 'blake3' | 'sha1'): Promise<Hasher> {
  if (algorithm === 'sha1') {
    const hash = createHash('sha1');
    return { algorithm, update: (data) => hash.update(data), digest: () => hash.digest('hex') };
  }
  const blake3 = idle.pop() ?? (await createBlake3());
  blake3.reset();
  return {
    algorithm,
    update: (data) => blake3.update(data),
    digest() {
      idle.push(blake3);
      return blake3.digest('hex').slice(0, 40);
    },
  };
}
