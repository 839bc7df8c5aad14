import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm, stat, utimes } from 'node:fs/promises';
import { flipByte } from '@carla/fixtures';
import type { Command } from './commands.js';
import type { Contest } from './rows/row.js';
import { watchUsage, type Usage } from './usage.js';

/** One run of a command. */
export interface Measurement {
  seconds: number;
  outputBytes: number | null;
}

/** The fastest run of each side, and what ours took in a run that was not timed. */
export interface Outcome {
  ours: Measurement;
  peer: Measurement;
  usage: Usage;
  peerUsage: Usage | undefined;
}

interface Settings {
  runs: number;
  signal: AbortSignal;
}

// Noise is a small part of a long run, and a large part of a short one.
const LONG_SECONDS = 10;
const MIDDLING_SECONDS = 1.5;
const SHORT_SECONDS = 0.3;
const SHORT_RUN_FACTOR = 5;
const FAILED = 1;

/** Runs peer and product in turn, so that both meet the same load on the machine. */
export async function measureRow(contest: Contest, { runs, signal }: Settings): Promise<Outcome> {
  if (contest.proven !== undefined) await assertFindsFlip(contest.ours, contest.proven, signal);
  const usage = await usageOf(contest.ours, signal);
  const best = { peer: await measure(contest.peer, signal), ours: await measure(contest.ours, signal) };
  const isShort = Math.min(best.peer.seconds, best.ours.seconds) < SHORT_SECONDS;
  for (let round = 1; round < runs * (isShort ? SHORT_RUN_FACTOR : 1); round++) {
    for (const side of ['peer', 'ours'] as const) {
      if (best[side].seconds > (round < runs ? LONG_SECONDS : MIDDLING_SECONDS)) continue;
      const next = await measure(contest[side], signal);
      if (next.seconds < best[side].seconds) best[side] = next;
    }
  }
  return { ...best, usage, peerUsage: contest.weighsPeer ? await usageOf(contest.peer, signal) : undefined };
}

/** A proof that skips bytes would be fast for nothing, so the timed command must fail when one is flipped. */
async function assertFindsFlip(command: Command, file: string, signal: AbortSignal): Promise<void> {
  const { size, atime, mtime } = await stat(file);
  const flip = (): Promise<void> => flipByte(file, Math.floor(size * 0.618));
  await flip();
  try {
    await measure({ ...command, exitCode: FAILED }, signal);
  } finally {
    await flip();
    await utimes(file, atime, mtime);
  }
}

/** Watching takes processor time, so it has a run of its own. */
async function usageOf(command: Command, signal: AbortSignal): Promise<Usage> {
  let stop = (): Usage => ({ peakBytes: NaN, mainShare: NaN });
  const running = measure(command, signal, (pid) => (stop = watchUsage(pid)));
  await running.finally(() => stop());
  return stop();
}

async function measure(
  { argv, exitCode = 0, output }: Command,
  signal: AbortSignal,
  onStart?: (pid: number) => void,
): Promise<Measurement> {
  signal.throwIfAborted();
  const [program, ...args] = argv;
  const started = performance.now();
  // grep is at its fastest in the C locale, and stops early when it writes to /dev/null.
  const child = spawn(program, args, {
    // Extra certificates add tens of milliseconds to every start of Node, and none of this uses the network.
    env: { ...process.env, LC_ALL: 'C', NODE_EXTRA_CA_CERTS: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (child.pid !== undefined) onStart?.(child.pid);
  let lastWords = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => (lastWords = chunk.subarray(-2000).toString()));
  }
  await once(child, 'close');
  const seconds = (performance.now() - started) / 1000;

  try {
    if (child.exitCode !== exitCode) {
      const ending = String(child.exitCode ?? child.signalCode);
      throw new Error(`${argv.join(' ')} ended with ${ending}, not ${exitCode}:\n${lastWords}`);
    }
    const written = output === undefined ? undefined : await stat(output);
    return { seconds, outputBytes: written?.isFile() === true ? written.size : null };
  } finally {
    if (output !== undefined) await rm(output, { recursive: true, force: true });
  }
}
