import { finished } from 'node:stream/promises';
import { stopProcessGroup } from '@carla/build-runner';
import { PackagingError } from '@carla/report';
import { execa } from 'execa';
import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';
import { serverArguments } from './arguments.js';
import { OutputTail } from './output-tail.js';

/** A launcher that was started, with all its descendants. */
export interface Server {
  /** Fires when the launcher has ended, which it does when the server does. */
  ended: AbortSignal;
  /** Ends what is left of it. May be called again, and gives the same answer. */
  stop: () => Promise<Ending>;
}

/** How a server ended. */
export interface Ending {
  /** The launcher's exit code, or the name of the signal that ended it. */
  status: number | string;
  /** It outlived SIGTERM. */
  killed: boolean;
  /** The end of what it printed. */
  output: string;
}

/** How long a server gets to end on SIGTERM. */
export const GRACE_SECONDS = 5;
const DRAIN_MS = 1000;

// Standard input is a pipe that closes when we die, so that even SIGKILL leaves no server behind.
// The launcher itself gets /dev/null, and one pipe for both streams, which keeps their order.
const WRAPPER = 'exec 3<&0 </dev/null 2>&1; (read -r _ <&3; kill 0) >/dev/null 2>&1 & exec "$@" 3<&-';

/** Starts the launcher in a process group of its own: it does not `exec`, so its pid alone would stop nothing. */
export async function startServer(release: Release, settings: Settings): Promise<Server> {
  const args = serverArguments(release, settings);
  const child = execa('/bin/sh', ['-c', WRAPPER, 'sh', release.launcher, ...args], {
    cwd: release.platformFolder,
    env: settings.env,
    extendEnv: false,
    detached: true,
    reject: false,
    buffer: false,
    stderr: 'ignore',
  });
  const { pid } = child;
  if (pid === undefined) {
    throw new PackagingError('io', `${release.launcher} could not be started.`, {
      fix: 'Check that this user may enter its folder and start more processes.',
      cause: await child,
    });
  }
  settings.logger?.info({ launcher: release.launcher, args, pid }, 'server started');

  const tail = new OutputTail();
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    tail.add(text);
    settings.onProgress?.({ type: 'output', text });
  });
  const ended = new AbortController();
  child.once('exit', () => ended.abort());

  const stop = async (): Promise<Ending> => {
    const needed = await stopProcessGroup(pid, GRACE_SECONDS * 1000);
    // A crash reporter that left the session can hold the pipe open for ever.
    await finished(child.stdout, { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() =>
      child.stdout.destroy(),
    );
    const { exitCode, signal } = await child;
    settings.logger?.info({ pid, exitCode, signal, needed }, 'server ended');
    return { status: exitCode ?? signal ?? 'unknown', killed: needed === 'SIGKILL', output: tail.text };
  };
  let stopping: Promise<Ending> | undefined;
  return { ended: ended.signal, stop: () => (stopping ??= stop()) };
}
