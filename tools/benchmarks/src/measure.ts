import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from './commands.js';
import type { Contest } from './rows/row.js';

/** The fastest time and the highest memory use of a command. */
export interface Measurement {
  seconds: number;
  /** Null without GNU time. */
  peakBytes: number | null;
  outputBytes: number | null;
}

export type Outcome = Record<keyof Contest, Measurement>;

interface Settings {
  runs: number;
  folder: string;
  signal: AbortSignal;
}

// Noise is a small part of a long run, and a large part of a short one.
const LONG_SECONDS = 4;
const MIDDLING_SECONDS = 1.5;
const SHORT_SECONDS = 0.3;
const SHORT_RUN_FACTOR = 5;

const HAS_GNU_TIME = spawnSync('time', ['-f', '%M', 'true']).status === 0;

/** Runs peer and product in turn, so that both meet the same load on the machine. */
export async function measureRow(contest: Contest, settings: Settings): Promise<Outcome> {
  const best = { peer: await measure(contest.peer, settings), ours: await measure(contest.ours, settings) };
  const isShort = Math.min(best.peer.seconds, best.ours.seconds) < SHORT_SECONDS;
  for (let round = 1; round < settings.runs * (isShort ? SHORT_RUN_FACTOR : 1); round++) {
    for (const side of ['peer', 'ours'] as const) {
      if (best[side].seconds > (round < settings.runs ? LONG_SECONDS : MIDDLING_SECONDS)) continue;
      const { seconds, peakBytes, outputBytes } = await measure(contest[side], settings);
      best[side] = {
        seconds: Math.min(seconds, best[side].seconds),
        peakBytes: peakBytes && Math.max(peakBytes, best[side].peakBytes ?? 0),
        outputBytes,
      };
    }
  }
  return best;
}

async function measure(
  { argv, exitCode = 0, output }: Command,
  { folder, signal }: Settings,
): Promise<Measurement> {
  signal.throwIfAborted();
  const memoryFile = join(folder, 'peak-memory');
  const [program, ...args] = HAS_GNU_TIME ? ['time', '-q', '-f', '%M', '-o', memoryFile, ...argv] : argv;
  const started = performance.now();
  // grep is at its fastest in the C locale, and stops early when it writes to /dev/null.
  const child = spawn(program, args, {
    // Extra certificates add tens of milliseconds to every start of Node, and none of this uses the network.
    env: { ...process.env, LC_ALL: 'C', NODE_EXTRA_CA_CERTS: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let lastWords = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => (lastWords = chunk.subarray(-2000).toString()));
  }
  await once(child, 'close');
  const seconds = (performance.now() - started) / 1000;

  try {
    if (child.exitCode !== exitCode) {
      throw new Error(
        `${argv.join(' ')} ended with ${String(child.exitCode ?? child.signalCode)}:\n${lastWords}`,
      );
    }
    const written = output === undefined ? undefined : await stat(output);
    return {
      seconds,
      peakBytes: HAS_GNU_TIME ? 1024 * Number(await readFile(memoryFile, 'utf8')) : null,
      outputBytes: written?.isFile() === true ? written.size : null,
    };
  } finally {
    for (const file of [memoryFile, output])
      if (file !== undefined) await rm(file, { recursive: true, force: true });
  }
}
