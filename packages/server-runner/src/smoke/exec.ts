import { inShell } from '@carla/host';
import { fail, option, pass, type Finding } from '@carla/report';
import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';
import { LOOPBACK } from '../rpc/connection.js';
import { pause, until } from '../rpc/waiting.js';
import { describeStatus, quoteOutput } from '../server/failures.js';
import { startProgram } from '../server/program.js';
import type { Server } from '../server/server.js';

// Time for a test to say what it was doing when its server died. CARLA's client gives up after five seconds.
const LAST_WORDS_MS = 6000;

// A shell reports 139, unless it has replaced itself with the command.
const SEGMENTATION_FAULT = [139, 'SIGSEGV'];
const CRASH_AT_EXIT =
  "CARLA's Python client for UE 5.8 can crash like this after its work is done, while Python shuts down. A real crash gives the same code, so judge by the output.";
const SKIP_THE_SHUTDOWN =
  'If the output shows that the work was done, end the script with sys.stdout.flush() and os._exit(0), which skips that shutdown.';

/** Runs the user's own test against the live server. Nothing of it outlives the call. */
export async function runUserTest(
  command: string,
  server: Server,
  { folder, line }: Release,
  settings: Settings,
): Promise<Finding> {
  const { cwd = folder, port, execSeconds, signal } = settings;
  const env = { ...settings.env, CARLA_HOST: LOOPBACK, CARLA_PORT: String(port) };
  const test = await startProgram(inShell(command, env), { ...settings, cwd, env });
  const over = AbortSignal.any([test.ended, server.over]);
  await (execSeconds === undefined ? until(over) : pause(execSeconds * 1000, over));
  const hasServer = !server.over.aborted;
  if (!hasServer) await pause(LAST_WORDS_MS, AbortSignal.any([test.ended, ...(signal ? [signal] : [])]));
  const hasEnded = test.ended.aborted;
  const { status } = await test.stop();
  signal?.throwIfAborted();

  if (hasEnded && status === 0) return pass('exec', `The command passed: ${command}`);
  const quoted = quoteOutput(test.output());
  const again = 'Run it by hand against carla-package run, to see all its output.';
  if (hasEnded) {
    const ended = `The command ended with ${describeStatus(status)}.`;
    return line.id === 'ue5' && SEGMENTATION_FAULT.includes(status)
      ? fail('exec', `${ended} ${CRASH_AT_EXIT} ${quoted}`, SKIP_THE_SHUTDOWN)
      : fail('exec', `${ended} ${quoted}`, again);
  }
  return hasServer
    ? fail(
        'exec',
        `The command did not end within ${execSeconds ?? 0} s. ${quoted}`,
        `Raise ${option('timeoutSeconds')}, or leave it out to give the command all the time that it needs.`,
      )
    : fail('exec', `The command was stopped, because the server had ended. ${quoted}`, again);
}
