import { option, type Diagnosis, type Phase } from '@carla/report';
import prettyMs from 'pretty-ms';

/** A build that has stopped printing. */
export interface Silence {
  seconds: number;
  phase: Phase | undefined;
  /** The cook reported success, and its editor has not exited. */
  cookSucceeded: boolean;
}

const MINUTE = 60;
const USUAL_PATIENCE = 10 * MINUTE;
const HUNG_EDITOR_PATIENCE = 3 * MINUTE;
const QUIET_PHASES: Partial<Record<Phase, { patience: number; reason: string }>> = {
  dependencies: { patience: 20 * MINUTE, reason: 'Downloads and dependency builds print little.' },
  stage: {
    patience: 15 * MINUTE,
    reason: 'Staging copies gigabytes silently; 20 minutes of it is the Zen oplog stall.',
  },
  archive: {
    patience: 40 * MINUTE,
    reason: `CARLA compresses silently on one core; ${option('fastArchive')} uses them all.`,
  },
};

const HUNG_EDITOR = 'The cook succeeded, but the editor hangs instead of exiting';
const RERUN = 'Run the build again and keep Saved/Cooked, so that the cooked assets are reused.';

/** How many seconds of this silence are normal. */
export function patienceFor({ phase, cookSucceeded }: Silence): number {
  if (cookSucceeded) return HUNG_EDITOR_PATIENCE;
  return (phase && QUIET_PHASES[phase]?.patience) ?? USUAL_PATIENCE;
}

/** What to tell the user about a silence that has lasted too long. */
export function warnOfSilence(silence: Silence): string {
  if (silence.cookSucceeded) return `${describe(silence)}. ${HUNG_EDITOR}. Cancel it. ${RERUN}`;
  const reason = (silence.phase && QUIET_PHASES[silence.phase]?.reason) ?? 'It may be stuck, or swapping.';
  return `${describe(silence)}. ${reason}`;
}

/** The diagnosis of a build that the stall timeout ended. */
export function diagnoseStall(silence: Silence, lastLine: string | null): Diagnosis {
  const stopped = `${describe(silence)}, so the stall timeout ended the build`;
  const cause = silence.cookSucceeded
    ? { cause: 'editor-hang', summary: `${HUNG_EDITOR}. ${stopped}`, fix: RERUN }
    : {
        cause: 'stalled',
        summary: lastLine ? `${stopped}. Its last line: ${lastLine}` : stopped,
        fix: `Check memory and swap, or raise ${option('stallTimeoutSeconds')}. ${RERUN}`,
      };
  return { ...cause, line: null, context: [], occurrences: 1 };
}

function describe({ seconds, phase }: Silence): string {
  return `No output for ${prettyMs(Math.round(seconds) * 1000)}${phase ? ` in the ${phase} phase` : ''}`;
}
