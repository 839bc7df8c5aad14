import { decode, encode } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import { ServerFault } from './fault.js';

const REQUEST = 0;
const REPLY = 1;
// With `[true]`, every reply would be a placeholder.
const METADATA = [false];
const LONGEST_REASON = 500;

const reply = z.tuple([z.literal(REPLY), z.number(), z.nullable(z.string()), z.unknown()]);
// Of a method with a value, 0 is failure; of one without, `false` is success.
const failure = z.tuple([z.tuple([z.literal([0, true]), z.tuple([z.string()])])]);
const success = z.tuple([z.union([z.tuple([z.literal(1), z.unknown()]), z.tuple([z.literal(false)])])]);

export function encodeRequest(id: number, method: string, args: readonly unknown[]): Uint8Array {
  return encode([REQUEST, id, method, [METADATA, ...args]]);
}

/**
 * The value in the reply to a call, from under the errors of rpclib and of CARLA.
 *
 * @throws {ServerFault} `refused`, for an error of either
 * @throws {RangeError} for anything but such a reply
 */
export function decodeReply(bytes: Uint8Array, id: number): unknown {
  const { data } = reply.safeParse(decode(bytes, { useBigInt64: true }));
  if (data === undefined) throw new RangeError('it is no MessagePack-RPC reply');
  const [, answered, error, result] = data;
  if (answered !== id) throw new RangeError('it answers another call');
  const reason = error ?? failure.safeParse(result).data?.[0][1][0];
  if (reason !== undefined) throw new ServerFault('refused', reason.slice(0, LONGEST_REASON));
  const wrapped = success.safeParse(result).data;
  if (wrapped === undefined) throw new RangeError('it is not wrapped as CARLA wraps a result');
  return wrapped[0][1];
}
