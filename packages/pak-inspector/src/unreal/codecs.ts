import { PackagingError } from '@carla/report';
import { damaged, reasonOf, unsupported } from '../io/faults.js';
import type { Problem } from './problem.js';
import { BUILT_IN_CODECS } from './built-in-codecs.js';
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

export function canDecode(method: Method, decoder: Decoder | undefined): boolean {
  if (method === undefined) return true;
  const name = method.toLowerCase();
  return BUILT_IN_CODECS.has(name) || decoder?.methods.some((other) => other.toLowerCase() === name) === true;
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

  const builtIn = await BUILT_IN_CODECS.get(method.toLowerCase())?.();
  let decoded: Uint8Array | undefined;
  try {
    decoded = builtIn?.(block, decodedSize) ?? (await decoder?.decode(block, decodedSize, method));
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
  return isOodle(method)
    ? 'Pass `decoder: await loadOodleDecoder()`. It needs the GPL-licensed package ooz-wasm, which comes with the CLI and with @carla/packaging: install it if it is missing.'
    : `Pass the library a decoder for ${method}, or repack with Zlib or Oodle.`;
}

export function isOodle(method: string): boolean {
  return method.toLowerCase() === 'oodle';
}

/** Names the methods that neither Unreal nor the given decoder is known to have. */
export function unknownMethods(methods: Iterable<Method>, decoder: Decoder | undefined): Problem[] {
  return [...new Set(methods)].flatMap((method) =>
    method === undefined || isOodle(method) || canDecode(method, decoder)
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
