import type { Socket } from 'node:net';
import { decodeMultiStream, encode } from '@msgpack/msgpack';

/** The error that a method gives its caller. */
export class Refusal extends Error {}

/** What a server answers to. */
export interface Methods {
  queries: Record<string, (...args: never[]) => unknown>;
  /** Those that give nothing, whose replies have another shape. */
  commands: Record<string, (...args: never[]) => void>;
  /** How many arguments a method requires, where it has any. */
  argumentCounts: Record<string, number>;
  /** Waits until a call of this method is served; false if it never is. */
  serves: (method: string) => Promise<boolean>;
}

type Request = [type: number, id: number, method: string, parameters: unknown[]];

/** Serves CARLA's MessagePack-RPC on one connection. */
export async function serveRpc(socket: Socket, methods: Methods): Promise<void> {
  try {
    for await (const message of decodeMultiStream(socket)) {
      const [, id, method, [, ...args]] = message as Request;
      if (await methods.serves(method))
        socket.write(encode([1, id, ...answer(methods, method, args)], { useBigInt64: true }));
    }
  } catch {
    socket.destroy();
  }
}

function answer(
  { queries, commands, argumentCounts }: Methods,
  name: string,
  args: unknown[],
): [string | null, unknown] {
  const method = queries[name] ?? commands[name];
  if (method === undefined)
    return [`rpclib: server could not find function '${name}' with argument count ${args.length + 1}.`, null];
  if ((argumentCounts[name] ?? 0) !== args.length)
    return [`rpclib: Function '${name}' was called with an invalid number of arguments.`, null];
  try {
    const value = method(...(args as never[]));
    return [null, [name in queries ? [1, value] : [false]]];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [null, [[name in queries ? 0 : true, [error.message]]]];
  }
}
