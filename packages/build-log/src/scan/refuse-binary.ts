import { PackagingError } from '@carla/report';

const SAMPLE = 64 * 1024;
// A run counts once, since a crash can leave a block of NULs in a real log.
// eslint-disable-next-line no-control-regex
const CONTROL_RUNS = /[\x00-\x06\x0e-\x1a\x1c-\x1f]+/g;
const MAX_RUNS_PER_BYTE = 0.02;

/** Throws when the start of a file cannot be a log. */
export function refuseBinary(head: Buffer): void {
  const sample = head.toString('latin1', 0, SAMPLE);
  const runs = sample.match(CONTROL_RUNS) ?? [];
  const textLength = sample.length - runs.join('').length;
  if (runs.length <= textLength * MAX_RUNS_PER_BYTE) return;
  throw new PackagingError(
    'unknown-input',
    'This is not a text log: it is binary, compressed, or UTF-16 without a byte order mark.',
    {
      fix: 'Give the output of the build as plain text. Unpack a compressed log first, and save a UTF-16 one as UTF-8.',
    },
  );
}
