import { constants } from 'node:os';
import { diagnoseServer } from '@carla/build-log';
import { fail, option, type CheckId, type Finding } from '@carla/report';
import type { EngineLine } from '@carla/rules';
import type { FaultKind, ServerFault } from '../rpc/fault.js';
import { lastLines } from './output-tail.js';

/** What a server was doing. */
export interface Step {
  id: CheckId;
  /** Such as "while loading Town02". */
  when: string;
}

/** What a server has printed. */
interface Output {
  line: EngineLine;
  output: string;
}

const SHOWN_LINES = 6;
const INSPECT = 'Run carla-package inspect --depth full on the package.';
const LOG_MORE = 'A Development package logs more.';
const FIXES: Record<FaultKind, string> = {
  late: `A first start and a large map can take minutes: raise ${option('timeoutSeconds')}. If that does not help, check the GPU: the server argument -nullrhi boots without it. ${LOG_MORE}`,
  closed: `${INSPECT} ${LOG_MORE}`,
  refused: `${INSPECT} ${LOG_MORE}`,
  malformed: 'Check that the launcher starts a CARLA server, of version 0.9 to 1.0.',
};

/** The failure of a server that ended when it should not have. */
export function endedEarly({ id, when }: Step, status: number | string, printed: Output): Finding {
  const { evidence, fix = `${INSPECT} ${LOG_MORE}` } = read(printed);
  return fail(id, `The server ended ${when}, with ${describeStatus(status)}. ${evidence}`, fix);
}

/** The failure of a server that kept running, and did not answer as it should. */
export function misbehaved(
  { id, when }: Step,
  fault: ServerFault,
  seconds: number,
  printed: Output,
): Finding {
  const { evidence, fix = FIXES[fault.kind] } = read(printed);
  const what = fault.kind === 'refused' ? `answered "${fault.message}"` : fault.message;
  const limit = fault.kind === 'late' ? ` within ${seconds} s` : '';
  return fail(id, `The server ${what}${limit} ${when}. ${evidence}`, fix);
}

/** A shell, which a launcher is, reports a signal as 128 plus its number. */
export function describeStatus(status: number | string): string {
  if (typeof status === 'string') return status;
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === status - 128) ?? [];
  return `exit code ${status}${signal === undefined ? '' : ` (${signal})`}`;
}

export function quoteOutput(output: string): string {
  const lines = lastLines(output, SHOWN_LINES);
  return lines === '' ? 'It printed nothing.' : `Its last output: ${lines}`;
}

// Every crash ends in the same few lines, so the one that tells why is quoted instead.
function read({ line, output }: Output): { evidence: string; fix?: string } {
  const diagnosis = diagnoseServer(output, line.id);
  if (diagnosis === undefined) return { evidence: quoteOutput(output) };
  const { cause, summary, context, fix } = diagnosis;
  const shown = context.find((each) => each.line === diagnosis.line)?.text.trim() ?? '';
  return { evidence: cause === null ? summary : `${summary} It printed: ${shown}`, fix };
}
