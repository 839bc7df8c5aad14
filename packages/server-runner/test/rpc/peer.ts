import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { decode, encode } from '@msgpack/msgpack';
import { onTestFinished } from 'vitest';
import { Connection } from '../../src/rpc/connection.js';
import { Simulator } from '../../src/rpc/simulator.js';

/** A client, connected to a loopback server of this test that hands each request to `answer`. */
export async function connectTo(
  answer: (request: Buffer, socket: Socket) => void,
  signal = new AbortController().signal,
) {
  const server = createServer({ noDelay: true }, (socket) =>
    socket.on('error', () => undefined).on('data', (request) => answer(request, socket)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connection = new Connection((server.address() as AddressInfo).port, signal);
  onTestFinished(() => (connection.close(), void server.close()));
  return new Simulator(connection);
}

/** The same, for a server whose methods give a value or throw an error of rpclib. */
export function simulatorWith(methods: Record<string, (...args) => unknown>, signal?: AbortSignal) {
  return connectTo((request, socket) => {
    const [, id, method, [, ...args]] = decode(request) as [number, number, string, unknown[]];
    try {
      socket.write(encode([1, id, null, [[1, methods[method](...args)]]]));
    } catch (error) {
      socket.write(encode([1, id, method in methods ? error.message : 'could not find function', null]));
    }
  }, signal);
}
