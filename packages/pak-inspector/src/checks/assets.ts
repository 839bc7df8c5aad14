import { counted, isMapFile } from '@carla/kit';
import { about, fail, pass, warn, type Finding } from '@carla/report';
import type { AssetFault, ClassicAssets } from '../carla/contents/asset-faults.js';
import { nameOf } from '../io/paths.js';
import { notKnownOfFiles } from './not-known.js';

const MOST_NAMED = 10;
const KINDS = {
  fail: { judge: fail, outcome: 'cannot be loaded' },
  warn: { judge: warn, outcome: 'cannot be loaded in full' },
};

export function checkAssets({ sound, faults, unread }: ClassicAssets): Finding[] {
  const findings = [
    ...describeFaults(faults, 'fail'),
    ...describeFaults(faults, 'warn'),
    ...notKnownOfFiles('assets', 'The file', unread),
  ];
  if (findings.length > 0 || sound.size === 0) return findings;
  return [pass('assets', `${counted(sound.size, 'asset is', 'assets are')} cooked and whole`)];
}

/** Names the first few faults of one kind, those of maps first, and counts the rest. */
function describeFaults(faults: readonly AssetFault[], status: AssetFault['status']): Finding[] {
  const { judge, outcome } = KINDS[status];
  const rank = ({ file }: AssetFault): string => `${isMapFile(file.path) ? 0 : 1}${file.path}`;
  const sorted = faults
    .filter((fault) => fault.status === status)
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const named = sorted
    .slice(0, MOST_NAMED)
    .map(({ file: { path }, problem, fix }) =>
      about(nameOf(path).replace(/\.\w+$/, ''), judge('assets', `${nameOf(path)} ${problem}`, fix, path)),
    );
  const next = sorted[MOST_NAMED];
  if (next === undefined) return named;
  const rest = counted(sorted.length - MOST_NAMED, 'more asset');
  return [
    ...named,
    judge('assets', `${rest} ${outcome}, starting with ${next.file.path}, which ${next.problem}`, next.fix),
  ];
}
