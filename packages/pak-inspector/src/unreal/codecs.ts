import { gunzipSync, inflateSync } from 'node:zlib';
import { PackagingError } from '@carla/report';
import { damaged, reasonOf, unsupported } from '../io/faults.js';
import type { Problem } from './problem.js';
import { findOodleModule } from './find-oodle.js';
import { framingFault } from './framing.js';

/** Decodes compression methods that are not built in, such as Oodle. */
export interface Decoder {
  /** The names of the methods, in any letter case. */
  readonly methods: readonly string[];
  /**
   * Decodes one block, or throws. `block` is only valid until the result is given.
   * Wrong output is caught by the container's hashes.
   */
  decode(block: Uint8Array, decodedSize: number, method: string): Uint8Array | Promise<Uint8Array>;
}

/** The name of a block's method, as the container spells it; undefined for a plain block. */
export type Method = string | undefined;

const BUILT_IN = new Map([
  ['zlib', inflateSync],
  ['gzip', gunzipSync],
]);
const KNOWN = new Set([...BUILT_IN.keys(), 'oodle', 'lz4', 'zstd']);

export function canDecode(method: Method, decoder: Decoder | undefined): boolean {
  if (method === undefined) return true;
  const name = method.toLowerCase();
  return BUILT_IN.has(name) || decoder?.methods.some((other) => other.toLowerCase() === name) === true;
}

/** The URL of `ooz-wasm`, if that is what the decoder runs. Other threads can then load it too. */
export function oodleModuleOf(decoder: Decoder | undefined): string | undefined {
  return decoder !== undefined && 'moduleUrl' in decoder ? String(decoder.moduleUrl) : undefined;
}

/** Decodes one block to exactly `decodedSize` bytes. */
export async function decodeBlock(
  block: Buffer,
  decodedSize: number,
  method: Method,
  decoder: Decoder | undefined,
): Promise<Buffer> {
  if (method === undefined) return block.subarray(0, decodedSize);
  if (!canDecode(method, decoder)) throw decoderNeeded(method);
  // Oodle decoders are not safe on damaged input.
  const fault = framingFault(method, { storedSize: block.length, decodedSize }, block);
  if (fault !== undefined) throw damaged(`a block ${fault}`);

  let decoded: Uint8Array | undefined;
  try {
    const sizes = { chunkSize: decodedSize + 64, maxOutputLength: decodedSize + 1 };
    decoded =
      BUILT_IN.get(method.toLowerCase())?.(block, sizes) ??
      (await decoder?.decode(block, decodedSize, method));
  } catch (error) {
    if (error instanceof PackagingError) throw error;
    throw damaged(`a block is not valid ${method} data (${reasonOf(error)})`, error);
  }
  if (decoded?.length !== decodedSize)
    throw damaged(`a ${method} block does not decode to ${decodedSize} bytes`);
  return Buffer.from(decoded.buffer, decoded.byteOffset, decoded.length);
}

export function decoderNeeded(method: string): PackagingError {
  return unsupported(`it is compressed with ${method}, for which there is no decoder`, decoderFix(method));
}

export function decoderFix(method: string): string {
  if (method.toLowerCase() !== 'oodle')
    return `Pass the library a decoder for ${method}, or repack with Zlib or Oodle.`;
  return findOodleModule([]) === undefined
    ? 'Install the Oodle decoder, which is GPL-licensed and so not included. Outside the package, run: npm install ooz-wasm'
    : 'Pass `decoder: await loadOodleDecoder()`, which finds the ooz-wasm that is installed.';
}

/** Names the methods that neither Unreal nor the given decoder is known to have. */
export function unknownMethods(methods: Iterable<Method>, decoder: Decoder | undefined): Problem[] {
  return [...new Set(methods)].flatMap((method) =>
    method === undefined || KNOWN.has(method.toLowerCase()) || canDecode(method, decoder)
      ? []
      : [
          {
            severity: 'suspect',
            message: `compression method "${method}" is unknown`,
            fix: decoderFix(method),
          },
        ],
  );
}

/** Reads a table of NUL-filled method names. */
export function readMethodNames(table: Buffer, nameSize: number): string[] {
  const names: string[] = [];
  for (let at = 0; at < table.length; at += nameSize) {
    names.push(table.toString('latin1', at, at + nameSize).replace(/\0.*/s, ''));
  }
  return names;
}
