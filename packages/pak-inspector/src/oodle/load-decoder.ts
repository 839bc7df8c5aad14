import Module from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decoderNeeded, type Decoder } from '../unreal/codecs.js';
import { DecoderCrash, DecoderProcess } from '../unreal/decoder-process.js';

/** A decoder that holds a child process. That process never keeps yours alive, and ends when yours does. */
export interface OodleDecoder extends Decoder {
  /** Stops the process. A later block starts another. */
  close(): Promise<void>;
}

/** Options of {@link loadOodleDecoder}. */
export interface OodleOptions {
  /**
   * Folders from which to look for `ooz-wasm`, before looking beside this library. Name only folders of your own
   * installation: code that is found in or above them is run.
   */
  searchFrom?: readonly string[];
}

// A block takes about a millisecond; this only ends a decoder that damaged input has sent into a loop.
const HANG_MS = 20_000;
const METHODS = ['Oodle'];

/**
 * Finds `ooz-wasm`, which is GPL-licensed and on which this library therefore does not depend.
 * Nothing is loaded until the first block is decoded, and then only in a process of its own.
 *
 * @returns undefined when it is not installed
 */
export function loadOodleDecoder(options: OodleOptions = {}): Promise<OodleDecoder | undefined> {
  const decoder = createOodleDecoder(options);
  return Promise.resolve(decoder.methods.length > 0 ? decoder : undefined);
}

/** As {@link loadOodleDecoder}, but it looks only once a container needs it. Without `ooz-wasm` it has no `methods`. */
export function createOodleDecoder({ searchFrom = [] }: OodleOptions = {}): OodleDecoder {
  return new ProcessDecoder(searchFrom);
}

/** The URL of `ooz-wasm` as seen from some folders, or else from this library. None of its code is run. */
function findOodleModule(folders: readonly string[]): string | undefined {
  for (const origin of [...folders.map((folder) => resolve(folder, 'index.js')), import.meta.url]) {
    try {
      return pathToFileURL(Module.createRequire(origin).resolve('ooz-wasm')).href;
    } catch {
      // It is not installed there.
    }
  }
  return undefined;
}

class ProcessDecoder implements OodleDecoder {
  private found: { process?: DecoderProcess } | undefined;

  constructor(private readonly searchFrom: readonly string[]) {}

  get process(): DecoderProcess | undefined {
    if (this.found === undefined) {
      const moduleUrl = findOodleModule(this.searchFrom);
      this.found = moduleUrl === undefined ? {} : { process: new DecoderProcess(moduleUrl) };
    }
    return this.found.process;
  }

  get methods(): readonly string[] {
    return this.process === undefined ? [] : METHODS;
  }

  decode(block: Uint8Array, decodedSize: number): Promise<Uint8Array> {
    const send = (): Promise<Uint8Array> =>
      this.process?.run({ block, decodedSize }, HANG_MS) ?? Promise.reject(decoderNeeded('Oodle'));
    return send().catch((error: unknown) => {
      // An earlier block, a kill from outside or a suspended machine may be the cause. The block is to blame
      // only if it crashes a new process too.
      if (error instanceof DecoderCrash) return send();
      throw error;
    });
  }

  async close(): Promise<void> {
    await this.found?.process?.close();
  }
}
