import { Refusal } from '@carla/kit';
import { execa } from 'execa';
import { drain } from './drain.js';
import type { Environment } from './environment.js';
import { IS_WINDOWS } from './platform.js';
import { stopSession } from './stop.js';
import { startProcessTree } from './windows/process-tree.js';

/** A program that was started, with all its descendants. */
export interface ProcessGroup {
  /** The program's pid, which is also the id of its session. On Windows, that of its parent. */
  pid?: number;
  /** Fires when the program itself has exited. */
  exited: AbortSignal;
  /** Ends what is left: SIGTERM, then SIGKILL five seconds later; on Windows, by force at once. May be called again, with the same answer. */
  stop: () => Promise<{
    /** The program's exit code, or the name of the signal that ended it. */
    status: number | string;
    /** Whether a process outlived SIGTERM and had to be killed. */
    killed: boolean;
  }>;
}

/** Where a program runs, and who gets all that it prints. */
export interface ProgramSetting {
  cwd: string;
  env: Environment;
  onOutput: (chunk: Buffer) => void;
}

const GRACE_SECONDS = 5;

// One pipe keeps errors in their place among the other lines.
const MERGE_STREAMS = 'exec "$@" 2>&1';
// Waits on a pipe that closes when we die, so that even SIGKILL leaves no orphan.
const WATCHDOG = `read -r _; kill -TERM -"$1" && sleep ${GRACE_SECONDS} && kill -KILL -"$1"`;

/**
 * Starts a program in a process group of its own, since CARLA's scripts and launchers do not `exec` and
 * their pids alone would stop nothing. Always call `stop`, also after it has exited.
 */
export async function startProcessGroup(
  program: string,
  args: readonly string[],
  { cwd, env, onOutput }: ProgramSetting,
): Promise<ProcessGroup> {
  if (IS_WINDOWS) return startProcessTree(program, args, { cwd, env, onOutput });
  const detached = { detached: true, reject: false, buffer: false, stderr: 'ignore' } as const;
  const child = execa('/bin/sh', ['-c', MERGE_STREAMS, 'sh', program, ...args], {
    ...detached,
    cwd,
    env: { ...env, PWD: cwd },
    extendEnv: false,
    stdin: 'ignore',
  });
  const { pid } = child;
  if (pid === undefined) {
    const fix = `Check that this user may enter ${cwd} and start more processes.`;
    throw new Refusal('io', `${program} could not be started.`, fix, { cause: await child });
  }
  const watchdog = execa('/bin/sh', ['-c', WATCHDOG, 'sh', String(pid)], { ...detached, stdout: 'ignore' });
  const exited = new AbortController();
  child.once('exit', () => exited.abort());
  child.stdout.on('data', onOutput);

  const stop: ProcessGroup['stop'] = async () => {
    const killed = await stopSession(pid, GRACE_SECONDS * 1000);
    watchdog.kill('SIGKILL');
    await drain(child.stdout);
    const [{ exitCode, signal }] = await Promise.all([child, watchdog]);
    return { status: exitCode ?? signal ?? 'unknown', killed };
  };
  let stopping: ReturnType<typeof stop> | undefined;
  return { pid, exited: exited.signal, stop: () => (stopping ??= stop()) };
}
