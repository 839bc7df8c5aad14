import { availableParallelism, cpus, totalmem } from 'node:os';
import type { Outcome } from './measure.js';
import type { Row } from './rows/row.js';

const COLUMNS = [
  'Row',
  'Job',
  'Compared with',
  'Time',
  'Its time',
  'Ratio',
  'Target',
  'Peak memory',
  'Main thread',
  'Result',
];
const USUAL_MEGABYTES = 300;

export const TABLE_HEAD = `${line(COLUMNS)}\n${line(COLUMNS.map(() => '---'))}`;

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const cores = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`;
  return `Measured on ${cores}, ${memory}, ${process.platform}, Node ${process.versions.node}.`;
}

/** One line of the Markdown table, with the verdict on speed, size and memory. */
export function formatRow(row: Row, { ours, peer, usage, peerUsage }: Outcome): string {
  const { target } = row;
  const isSpeed = target.kind === 'speed';
  const ratio = isSpeed ? peer.seconds / ours.seconds : ours.seconds / peer.seconds;
  const meets = (goal: number): boolean => (isSpeed ? ratio >= goal : ratio <= goal);
  const growth = !isSpeed
    ? null
    : ours.outputBytes && peer.outputBytes && (ours.outputBytes / peer.outputBytes - 1) * 100;

  const missed = Object.entries({
    speed: target.reach !== undefined && !meets(target.reach),
    size: growth !== null && growth > (target.percentLarger ?? Infinity),
    memory: usage.peakBytes > (target.megabytes ?? USUAL_MEGABYTES) * 1e6,
  }).flatMap(([what, isMissed]) => (isMissed ? [what] : []));
  const aimed = target.aim === undefined ? [] : [meets(target.aim) ? 'aim met' : 'aim missed'];
  const achieved = [...(target.reach === undefined ? [] : ['reached']), ...aimed].join(', ') || 'no target';

  const size = growth === null ? '' : `, size ${growth < 0 ? '' : '+'}${growth.toFixed(1)}%`;
  return line([
    `\`${row.id}\``,
    row.job,
    row.peer,
    `${ours.seconds.toPrecision(3)} s`,
    `${peer.seconds.toPrecision(3)} s`,
    `${ratio.toFixed(2)}x ${isSpeed ? 'as fast' : 'the time'}${size}`,
    describeTarget(row),
    [usage, peerUsage]
      .flatMap((each) => (each ? `${Math.round(each.peakBytes / 1e6)} MB` : []))
      .join(' beside '),
    `${Math.round(usage.mainShare * 100)}%`,
    missed.length > 0 ? `**missed: ${missed.join(', ')}**` : achieved,
  ]);
}

export function formatSkippedRow(row: Row, missing: readonly string[]): string {
  const reason = `skipped: no ${missing.join(', ')}`;
  return line([`\`${row.id}\``, row.job, row.peer, '', '', '', describeTarget(row), '', '', reason]);
}

function describeTarget({ target: { kind, reach, aim, percentLarger, megabytes } }: Row): string {
  const bound = kind === 'time' ? 'at most ' : '';
  return [
    reach !== undefined && `${bound}${reach}x`,
    aim !== undefined && `aim ${bound}${aim}x`,
    percentLarger !== undefined && `size +${percentLarger}%`,
    megabytes !== undefined && `${megabytes} MB`,
  ]
    .filter(Boolean)
    .join(', ');
}

function line(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}
