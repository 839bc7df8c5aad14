import { HOST_PLATFORM } from '@carla/host';
import { pass, warn, type Finding } from '@carla/report';
import { pause, until, waitForFrames } from '../rpc/waiting.js';
import type { Server } from '../server/server.js';

const STOPPED = {
  Linux: 'The server stopped on SIGTERM.',
  Windows: 'The launcher and the server were ended.',
};

/** Ends a smoke test. A bad package often answers at first and dies a moment later, so it is asked once more. */
export async function soakAndStop(server: Server, soakSeconds: number): Promise<Finding> {
  await pause(soakSeconds * 1000, server.over);
  const { failure } = await server.ask('server-stop', 'after it had come up', waitForFrames);
  return failure ?? stop(server);
}

/** Waits for a server to end by itself. */
export async function awaitEnd(server: Server, signal: AbortSignal | undefined): Promise<Finding> {
  await until(server.over);
  signal?.throwIfAborted();
  return (await server.stop()).status === 0
    ? pass('server-stop', 'The server ended by itself, with exit code 0.')
    : server.explainEnd({ id: 'server-stop', when: 'by itself' });
}

/** Its status means nothing: CARLA may crash on SIGTERM. */
export async function stop(server: Server): Promise<Finding> {
  if (!(await server.stop()).killed) return pass('server-stop', STOPPED[HOST_PLATFORM]);
  return warn(
    'server-stop',
    'The server did not stop on SIGTERM, and was killed.',
    'Have whatever runs this server follow SIGTERM with SIGKILL.',
  );
}
