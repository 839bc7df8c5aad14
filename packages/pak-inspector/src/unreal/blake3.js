// This file is plain JavaScript because the hashing threads import it, and they run without a TypeScript loader.
import { createRequire } from 'node:module';

/** @typedef {{ update(data: Buffer): unknown, reset(): unknown, digest(format: 'hex'): string }} Blake3 */
/** @typedef {typeof import('@napi-rs/blake-hash')} AddOn */

/**
 * Makes a hasher. The native add-on is optional: it is several times as fast, but not built for every platform.
 *
 * @returns {Promise<Blake3>}
 */
export async function createBlake3() {
  const native = await (addOn ??= loadAddOn());
  if (native !== undefined) return new native.Blake3Hasher();
  const wasm = await (await import('hash-wasm')).createBLAKE3();
  return { update: (data) => wasm.update(data), reset: () => wasm.init(), digest: () => wasm.digest('hex') };
}

/** @type {Promise<AddOn | undefined> | undefined} */
let addOn;

/** @returns {Promise<AddOn | undefined>} */
async function loadAddOn() {
  try {
    // The add-on's own loader makes a whole diagnostic report to tell glibc from musl, so the usual build goes first.
    return createRequire(import.meta.url)(`@napi-rs/blake-hash-${process.platform}-${process.arch}-gnu`);
  } catch {
    return import('@napi-rs/blake-hash').catch(() => undefined);
  }
}
