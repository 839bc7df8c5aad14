import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { fail, isSystemError, pass, type Finding } from '@carla/report';

const LOOPBACK = '127.0.0.1';
const CONNECT_TIMEOUT_MS = 1000;

/** A server that cannot bind one of its ports dies with what looks like a rendering crash. */
export async function checkPorts(ports: readonly number[]): Promise<Finding> {
  const problems: string[] = [];
  for (const [index, port] of ports.entries()) {
    const problem = ports.indexOf(port) < index ? 'is asked for twice' : await whyUnusable(port);
    if (problem !== undefined) problems.push(`Port ${port} ${problem}.`);
  }
  return problems.length === 0
    ? pass('ports', `Ports ${ports.join(', ')} are free.`)
    : fail(
        'ports',
        problems.join(' '),
        'Stop the program that has it, or give --port the first of three free ports.',
      );
}

/** Whether something on this machine accepts a connection on the port. */
export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
    // With no listener, a socket that happens to be given this very port connects to itself.
    return socket.localPort !== port;
  } catch {
    return false;
  } finally {
    socket.on('error', () => undefined).destroy();
  }
}

async function whyUnusable(port: number): Promise<string | undefined> {
  if (port > 65_535) return 'is out of range';
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (isSystemError(error, 'EADDRINUSE')) return 'is in use';
    if (isSystemError(error, 'EACCES')) return 'is not open to this user';
    throw error;
  }
  await once(server.close(), 'close');
  return undefined;
}
