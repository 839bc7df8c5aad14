import { startProcessGroup } from '@carla/host';
import { StreamDecoder } from '@carla/kit';
import type { Environment, TaskOptions } from '@carla/report';
import { OutputTail } from './output-tail.js';

/** A program that was started, with all its descendants. */
export interface Program {
  sessionId: number;
  /** Fires when the program has ended, which a launcher does when its server does. */
  ended: AbortSignal;
  /** The end of what it has printed so far. */
  output: () => string;
  /** Ends what is left of it. May be called again, and gives the same answer. */
  stop: () => Promise<Ending>;
}

/** How a program ended. */
export interface Ending {
  /** Its exit code, or the name of the signal that ended it. */
  status: number | string;
  /** It outlived SIGTERM. */
  killed: boolean;
}

export async function startProgram(
  [program, ...args]: readonly [string, ...string[]],
  { cwd, env, onProgress, logger }: TaskOptions & { cwd: string; env: Environment },
): Promise<Program> {
  const tail = new OutputTail();
  const decoder = new StreamDecoder();
  const group = await startProcessGroup(program, args, {
    cwd,
    env,
    onOutput: (chunk) => {
      const text = decoder.write(chunk);
      tail.add(text);
      onProgress?.({ type: 'output', text });
    },
  });
  logger?.info({ program, args }, 'program started');
  return { sessionId: group.pid ?? NaN, ended: group.exited, output: () => tail.text, stop: group.stop };
}
