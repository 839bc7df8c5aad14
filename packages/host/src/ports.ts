import { once } from 'node:events';
import { connect } from 'node:net';
import { listenerOn } from './listener.js';
import { IS_WINDOWS } from './platform.js';

/** Who would answer on a loopback port: the process group with this id, another, or nobody. Windows does not tell who. */
export async function whoAnswers(
  port: number,
  groupId: number,
): Promise<'ours' | 'other' | 'someone' | undefined> {
  if (!IS_WINDOWS) return listenerOn(port, groupId);
  return (await takesConnections(port)) ? 'someone' : undefined;
}

/** Whether a port is taken although it can be bound. Windows lets a program bind loopback beside one that has every address. */
export async function isPortShared(port: number): Promise<boolean> {
  return IS_WINDOWS && takesConnections(port);
}

async function takesConnections(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
