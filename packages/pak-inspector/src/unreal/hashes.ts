import { createHash } from 'node:crypto';

/** A running hash. It cannot be used after `digest`. */
export interface Hasher {
  readonly algorithm: 'blake3' | 'sha1';
  update(data: Buffer): unknown;
  /** The first 20 bytes, which is what containers store, in hex. */
  digest(): string;
}

interface Blake3 {
  update(data: Buffer): unknown;
  reset(): unknown;
  digest(format: 'hex'): string;
}

let blake3Factory: Promise<() => Blake3 | Promise<Blake3>> | undefined;
// Hashers are reused. One is costly to make, above all in WebAssembly, and every chunk needs one.
const idle: Blake3[] = [];

export async function createHasher(algorithm: 'blake3' | 'sha1'): Promise<Hasher> {
  if (algorithm === 'sha1') {
    const hash = createHash('sha1');
    return { algorithm, update: (data) => hash.update(data), digest: () => hash.digest('hex') };
  }
  const blake3 = idle.pop() ?? (await (await (blake3Factory ??= loadBlake3()))());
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

/** The native add-on is optional: it is several times as fast, but not built for every platform. */
async function loadBlake3(): Promise<() => Blake3 | Promise<Blake3>> {
  try {
    const { Blake3Hasher } = await import('@napi-rs/blake-hash');
    return () => new Blake3Hasher();
  } catch {
    const { createBLAKE3 } = await import('hash-wasm');
    return async () => {
      const wasm = await createBLAKE3();
      return {
        update: (data) => wasm.update(data),
        reset: () => wasm.init(),
        digest: () => wasm.digest('hex'),
      };
    };
  }
}
