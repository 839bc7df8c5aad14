import { about, fail, pass, warn, type Finding } from '@carla/report';
import { counted } from '@carla/report/internal';
import type { AssetFault, ClassicAssets } from '../carla/contents/asset-faults.js';
import { nameOf } from '../io/paths.js';
import { notRead } from './unread.js';

const MOST_NAMED = 10;
const KINDS = {
  fail: { judge: fail, outcome: 'cannot be loaded' },
  warn: { judge: warn, outcome: 'cannot be loaded in full' },
};

export function checkAssets({ sound, faults, unread }: ClassicAssets): Finding[] {
  const findings = [
    ...describeFaults(faults, 'fail'),
    ...describeFaults(faults, 'warn'),
    ...notReadAssets('assets', unread),
  ];
  if (findings.length > 0 || sound.size === 0) return findings;
  return [pass('assets', `${counted(sound.size, 'asset is', 'assets are')} cooked and whole`)];
}

/** One finding for each reason why assets could not be read. */
export function notReadAssets(id: 'assets' | 'imports', unread: ClassicAssets['unread']): Finding[] {
  const sorted = unread.toSorted((a, b) => (a.file.path < b.file.path ? -1 : 1));
  return [...new Set(sorted.map(({ error }) => error.code))].flatMap((code) => {
    const [first, ...others] = sorted.filter(({ error }) => error.code === code);
    if (first === undefined) return [];
    const { path } = first.file;
    const likeIt = others.length > 0 ? `, like ${counted(others.length, 'other file')},` : '';
    return notRead(id, nameOf(path) + likeIt, first.error, path);
  });
}

/** Names the first few faults of one kind, those of maps first, and counts the rest. */
function describeFaults(faults: readonly AssetFault[], status: AssetFault['status']): Finding[] {
  const { judge, outcome } = KINDS[status];
  const rank = ({ file }: AssetFault): string => `${/\.umap$/i.test(file.path) ? 0 : 1}${file.path}`;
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
