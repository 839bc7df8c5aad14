import { ask } from '@carla/host';
import type { Environment } from '@carla/report';

/** The version in artifact names, or why git gave none. */
export type TagPrediction = { tag: string } | { complaint: string };

/** Works out the tag by the checkout's own rule, without touching git's index. */
export async function predictTag(
  root: string,
  byDescribe: boolean,
  task: { env: Environment; signal?: AbortSignal },
  prefersBranch = false,
): Promise<TagPrediction> {
  const git = (...args: string[]): ReturnType<typeof ask> =>
    ask('git', ['--no-optional-locks', ...args], { cwd: root, ...task });

  if (byDescribe) {
    const branch = prefersBranch ? (await git('rev-parse', '--abbrev-ref', 'HEAD')).output : '';
    if (branch.startsWith('ue4/')) return { tag: branch.slice('ue4/'.length) };
    // `git describe --dirty` would rewrite the index.
    const [described, status] = await Promise.all([
      git('describe', '--tags', '--always'),
      git('status', '--porcelain', '--untracked-files=no'),
    ]);
    if (!described.ok) return { complaint: described.complaint };
    return { tag: described.output + (status.output === '' ? '' : '-dirty') };
  }

  const [branch, commit, unchanged] = await Promise.all([
    git('rev-parse', '--abbrev-ref', 'HEAD'),
    git('rev-parse', '--short', 'HEAD'),
    git('diff-index', '--quiet', 'HEAD', '--'),
  ]);
  if (!commit.ok) return { complaint: commit.complaint };
  if (branch.output.startsWith('ue4/')) return { tag: branch.output.slice('ue4/'.length) };
  return { tag: commit.output + (unchanged.ok ? '' : '-dirty') };
}
