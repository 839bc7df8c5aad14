import { join } from 'node:path';
import { readCommits } from '@carla/env-probe';
import { ask } from '@carla/host';
import { readText } from '@carla/kit';
import type { Receipt } from '@carla/report';
import type { PreparedBuild } from './prepared-build.js';

const STATUS = ['--no-optional-locks', 'status', '--porcelain', '--untracked-files=normal'];

/** The commit of each clone that a build is made from, and whether it has changed or new files. */
export async function readRepositories(
  { repositories, env }: Pick<PreparedBuild, 'repositories' | 'env'>,
  signal: AbortSignal | undefined,
): Promise<Pick<Receipt, 'commits' | 'contentVersion' | 'uncommitted'>> {
  const commits = await readCommits(repositories, env, signal);
  const answers = Object.entries(repositories).map(async ([name, cwd]): Promise<[string, boolean][]> => {
    if (cwd === undefined || !(name in commits)) return [];
    const { ok, output } = await ask('git', STATUS, { cwd, env, signal });
    return ok ? [[name, output !== '']] : [];
  });
  return {
    commits,
    contentVersion: 'content' in commits ? undefined : downloadedVersion(repositories.content),
    uncommitted: Object.fromEntries((await Promise.all(answers)).flat()),
  };
}

/** UE4's `Update.sh` downloads the content, and writes its version into it. Other text must not reach a receipt. */
function downloadedVersion(content: string | undefined): string | undefined {
  const version = content && readText(join(content, '.version'))?.trim();
  return /^[\w.-]{1,100}$/.test(version ?? '') ? version : undefined;
}

/** The note for a package whose commits do not say all that went into it. */
export function noteUncommitted({ uncommitted = {} }: Pick<Receipt, 'uncommitted'>): string[] {
  const names = Object.keys(uncommitted).filter((name) => uncommitted[name]);
  return names.length > 0 ? [`It was built with uncommitted changes in ${names.join(', ')}.`] : [];
}
