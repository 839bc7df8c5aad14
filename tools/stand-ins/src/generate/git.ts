import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Makes a folder a git repository with one commit of all that it does not ignore. */
export async function commitAll(folder: string, branch: string, tag?: string): Promise<void> {
  await git(folder, 'init', '--template=', `--initial-branch=${branch}`);
  await git(folder, 'add', '--all');
  await git(folder, '-c', 'maintenance.auto=false', 'commit', '--message=Stand in for CARLA');
  if (tag !== undefined) await git(folder, 'tag', tag);
}

// The user's own git settings (signing, hooks, an outer GIT_DIR) must not reach these repositories.
async function git(cwd: string, ...args: string[]): Promise<void> {
  const identity = ['-c', 'user.name=Stand-in', '-c', 'user.email=stand-in@example.invalid'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  await promisify(execFile)('git', [...identity, ...args], { cwd, env });
}
