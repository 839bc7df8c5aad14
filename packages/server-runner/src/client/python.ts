import { execa } from 'execa';
import type { Environment } from '@carla/report';
import { lastLines } from '../server/output-tail.js';

/** What a Python program reported, and what else it printed. */
export interface Reply {
  /** The values that it passed to `reply`. */
  values: Partial<Record<string, string>>;
  /** Why it did not finish; undefined when it did. */
  failure: string | undefined;
  output: string;
}

interface PythonCall {
  python: string;
  env: Environment;
  seconds: number;
  signal: AbortSignal | undefined;
}

const MARKER = 'carla-package-reply:';
const MAX_OUTPUT_BYTES = 1024 * 1024;

// The client prints warnings of its own, so replies are marked. It can also hang or crash while Python
// shuts down, so the program leaves without that.
const frame = (program: string): string => `
import json, os, sys
def reply(**values):
    sys.stdout.write("\\n${MARKER}" + json.dumps(values) + "\\n")
    sys.stdout.flush()
${program}
os._exit(0)
`;

/**
 * Runs a fixed program in the user's Python, from the caller's folder so that a relative `PYTHONPATH` and
 * version managers work as they do in a shell. Users' text goes in `args`, never in `program`.
 */
export async function runPython(
  program: string,
  args: readonly string[],
  { python, env, seconds, signal }: PythonCall,
): Promise<Reply> {
  const result = await execa(python, ['-c', frame(program), ...args], {
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: Math.ceil(seconds * 1000),
    killSignal: 'SIGKILL',
    maxBuffer: MAX_OUTPUT_BYTES,
    ...(signal && { cancelSignal: signal }),
  });
  // A program that did not start has no output at all.
  const [stdout = '', stderr = ''] = [result.stdout, result.stderr] as (string | undefined)[];
  const replies = stdout.split('\n').filter((line) => line.startsWith(MARKER));
  const values = Object.fromEntries(
    replies.flatMap((line) =>
      Object.entries(JSON.parse(line.slice(MARKER.length)) as Record<string, string>),
    ),
  );

  let failure = lastLines(stderr, 1) || `exit code ${result.exitCode ?? 'unknown'}`;
  if (result.signal !== undefined) failure = `Python ended with ${result.signal}`;
  if (result.timedOut) failure = `no answer within ${seconds} s`;
  if (result.code !== undefined) failure = result.code === 'ENOENT' ? 'no such program' : result.code;
  return { values, failure: result.failed ? failure : undefined, output: `${stdout}\n${stderr}` };
}
