import { about, fail, pass, skip, type Finding } from '@carla/report';
import { counted } from '@carla/report/internal';
import type { AssetFault, LooseAssets } from '../carla/contents/asset-faults.js';
import { nameOf } from '../io/paths.js';

const MOST_NAMED = 10;

/** Names the first few faults, those of maps first, and counts the rest. */
export function checkAssets({ sound, faults }: LooseAssets): Finding[] {
  const rank = ({ file }: AssetFault): string => `${/\.umap$/i.test(file.path) ? 0 : 1}${file.path}`;
  const sorted = faults.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const failures = sorted.filter(({ status }) => status === 'fail');
  const unread = sorted.filter(({ status }) => status === 'skip');
  const findings = failures
    .slice(0, MOST_NAMED)
    .map(({ file: { path }, problem, fix = '' }) =>
      about(nameOf(path).replace(/\.\w+$/, ''), fail('assets', `${nameOf(path)} ${problem}`, fix, path)),
    );
  const next = failures[MOST_NAMED];
  if (next !== undefined) {
    const rest = counted(failures.length - MOST_NAMED, 'more asset');
    findings.push(
      fail(
        'assets',
        `${rest} cannot be loaded, starting with ${next.file.path}, which ${next.problem}`,
        next.fix ?? '',
      ),
    );
  }
  if (failures.length === 0 && sound.size > 0)
    findings.push(
      pass(
        'assets',
        `${counted(sound.size, 'loose asset is', 'loose assets are')} cooked and of the right size`,
      ),
    );
  if (unread[0] !== undefined) {
    const { file, problem } = unread[0];
    findings.push(
      skip(
        'assets',
        `${counted(unread.length, 'asset was', 'assets were')} not checked: ${nameOf(file.path)} ${problem}`,
        file.path,
      ),
    );
  }
  return findings;
}
