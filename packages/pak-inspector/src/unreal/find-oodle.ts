import Module from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The URL of `ooz-wasm` as seen from some folders, or else from this library. None of its code is run. */
export function findOodleModule(folders: readonly string[]): string | undefined {
  for (const origin of [...folders.map((folder) => resolve(folder, 'index.js')), import.meta.url]) {
    try {
      return pathToFileURL(Module.createRequire(origin).resolve('ooz-wasm')).href;
    } catch {
      // It is not installed there.
    }
  }
  return undefined;
}
