import { constants } from 'node:os';
import { fail, pass, warn, type CheckId, type Finding } from '@carla/report';
import { lastLines } from './output-tail.js';
import type { Ending } from './start.js';

const SHOWN_LINES = 6;
const INSPECT = 'Run carla-package inspect --depth full on the package';

// Each of these ends in the same "Signal 11 caught", so the cause is in the lines before it.
const FIXES: [RegExp, string][] = [
  [/Address already in use/i, 'Another program has one of its three ports. Choose others with --port.'],
  [/Refusing to run with the root privileges/i, 'Run it as an ordinary user.'],
  [/error while loading shared libraries/i, 'Install the system library that the output names.'],
  [/Serial size mismatch/i, `A cooked file is damaged or from another version. ${INSPECT}.`],
  [
    /(fatal|error|fail|cannot).*vulkan|vulkan.*(error|fail)/i,
    'Install a Vulkan driver, or add -- -nullrhi to boot without rendering.',
  ],
];

/** The failure of a server that ended when it should not have. */
export function endedEarly(id: CheckId, when: string, { status, output }: Ending): Finding {
  const fix = fixFor(output) ?? `${INSPECT}. If that passes, a Development package logs more.`;
  return fail(id, `The server ended ${when}, with ${describe(status)}. ${quote(output)}`, fix);
}

/** The failure of a server that kept running without opening its port. */
export function neverListened(port: number, seconds: number, { output }: Ending): Finding {
  const fix =
    fixFor(output) ?? 'A first start can be slow: raise --timeout. A Development package logs more.';
  return fail(
    'server-boot',
    `The server did not open port ${port} within ${seconds} s. ${quote(output)}`,
    fix,
  );
}

/** The verdict on a server that we stopped. Its status means nothing: CARLA may crash on SIGTERM. */
export function stopped({ killed }: Ending): Finding {
  if (!killed) return pass('server-stop', 'The server stopped on SIGTERM.');
  return warn(
    'server-stop',
    'The server did not stop on SIGTERM, and was killed.',
    'Have whatever runs this server follow SIGTERM with SIGKILL.',
  );
}

/** The verdict on a server that ran until it ended by itself. */
export function endedByItself(ending: Ending): Finding {
  return ending.status === 0
    ? pass('server-stop', 'The server ended by itself, with exit code 0.')
    : endedEarly('server-stop', 'by itself', ending);
}

function fixFor(output: string): string | undefined {
  return FIXES.find(([signature]) => signature.test(output))?.[1];
}

// The launcher is a shell, which reports a signal as 128 plus its number.
function describe(status: number | string): string {
  if (typeof status === 'string') return status;
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === status - 128) ?? [];
  return `exit code ${status}${signal === undefined ? '' : ` (${signal})`}`;
}

function quote(output: string): string {
  const lines = lastLines(output, SHOWN_LINES);
  return lines === '' ? 'It printed nothing.' : `Its last output: ${lines}`;
}
