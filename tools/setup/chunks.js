import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { transform } from 'sucrase';

const BARE_IMPORT = /^import "\.\/[^"]+";$/gm;
const NAMED_IMPORT = /^import \{(?![^}]*\bdefault\b)[^}]*\} from "/gm;

/**
 * Turns an ES module that esbuild wrote into a function for launcher.cjs. Its named imports are deferred, so a command
 * loads only the chunks and the parts of Node that it uses. No module may be imported for its side effects alone.
 *
 * @param {string} source
 */
export function asChunk(source) {
  const deferring = source.replace(BARE_IMPORT, '').replace(NAMED_IMPORT, '$&defer:');
  const { code } = transform(deferring, { transforms: ['imports'], disableESTransforms: true });
  return `(function (exports, require, importMeta) {${code}\n})`;
}

/**
 * V8's bytecode for every function of a chunk.
 *
 * @param {string} chunk
 * @param {string} filename what stack traces call it
 */
export function compile(chunk, filename) {
  setFlagsFromString('--no-lazy');
  const script = new Script(chunk, { filename });
  // V8 takes bytecode only if it was stored under the flags that it now runs with.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
