import { execa } from 'execa';
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Registry } from './registry.js';

/** Runs a program in a folder and gives its standard output. */
export type Run = (program: string, ...args: string[]) => Promise<string>;

// What `npm run`, Nx and git hooks pass down would point the commands at the real work tree.
const INHERITED =
  /^(?:npm_config_(?:local_prefix|workspaces?|@carla:registry)$|NX_|GIT_(?:DIR|WORK_TREE|INDEX_FILE)$)/i;

/** Points a folder's npm at the trial registry, and gives a way to run commands there. */
export async function connectFolder(folder: string, registry: Registry): Promise<Run> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, '.npmrc'), registry.npmrc);
  const run = runIn(folder);
  assert.equal(await run('npm', 'config', 'get', '@carla:registry'), registry.url);
  return run;
}

export function runIn(cwd: string): Run {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  return async (program, ...args) =>
    (await execa(program, args, { cwd, env, extendEnv: false, stdin: 'ignore' })).stdout;
}
