import { once } from 'node:events';
import { createServer } from 'node:net';
import { isPortShared } from '@carla/host';
import { fail, isSystemError, option, pass, type Finding } from '@carla/report';
import { LOOPBACK } from '../rpc/connection.js';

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
        `Stop the program that has it, or give ${option('port')} the first of three free ports.`,
      );
}

async function whyUnusable(port: number): Promise<string | undefined> {
  if (port > 65_535) return 'is out of range';
  if (await isPortShared(port)) return 'is in use';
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
