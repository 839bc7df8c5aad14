// Plain JavaScript with no static import of a dependency: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

const HOST_TOOLS = { git: 'git', make: 'make', cmake: 'cmake', ninja: 'ninja-build', python3: 'python3' };

/** Exits, naming each program that the stand-in checkouts need and this machine lacks. */
export function requireHostTools() {
  const missing = Object.entries(HOST_TOOLS).filter(
    ([program]) => spawnSync(program, ['--version']).status !== 0,
  );
  if (missing.length === 0) return;
  console.error(
    `The demo and the tests need ${missing.map(([program]) => program).join(', ')}, not found on PATH.`,
  );
  console.error(
    `On Debian or Ubuntu, run: sudo apt install ${missing.map(([, debian]) => debian).join(' ')}`,
  );
  process.exit(1);
}

/** Installs the development dependencies, unless they are there. */
export function install() {
  if (existsSync(join(root, 'node_modules/tsup/package.json'))) return;
  console.error('Installing dependencies...');
  // A global or git install passes these down, and they would send this install elsewhere.
  const inherited =
    /^npm_config_(global|location|prefix|local_prefix|global_prefix|omit|dry_run|workspaces?)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const { status } = spawnSync(
    'npm',
    ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'],
    {
      cwd: root,
      env,
      // Standard output is kept for the CLI's own.
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    },
  );
  if (status !== 0) process.exit(status ?? 1);
}

/** Brings the CLI bundle up to date through Nx's cache. It prints only when that fails. */
export function refreshBundle() {
  const nx = createRequire(import.meta.url).resolve('nx/bin/nx.js');
  const { status, output } = spawnSync(process.execPath, [nx, 'bundle', 'setup'], {
    cwd: root,
    encoding: 'utf8',
  });
  if (status === 0) return;
  console.error(output.join(''));
  process.exit(status ?? 1);
}
