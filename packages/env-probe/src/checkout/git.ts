import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ask } from '@carla/host';
import type { Environment } from '@carla/report';

/** The commit of each folder that is a clone of its own, by the name given. */
export async function readCommits(
  folders: Record<string, string | undefined>,
  env: Environment,
  signal?: AbortSignal,
): Promise<Record<string, string>> {
  const commits: Record<string, string> = {};
  for (const [name, cwd] of Object.entries(folders)) {
    // Without this, git would answer for the checkout around the folder.
    if (cwd === undefined || !existsSync(join(cwd, '.git'))) continue;
    const answer = await ask('git', ['rev-parse', 'HEAD'], { cwd, env, signal });
    if (answer.ok) commits[name] = answer.output;
  }
  return commits;
}
