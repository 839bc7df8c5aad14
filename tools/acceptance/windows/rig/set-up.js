import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, run, UNDER_WINE, WINE_ENV } from './windows.js';

const INSTALLER = join(import.meta.dirname, 'install-wine.sh');
const INSTALLED = ['bin', 'cmake', 'python', 'prefix', 'downloads'];
const NEEDS = {
  wine: 'sudo apt install --no-install-recommends wine wine64',
  micromamba: "conda-forge's package micromamba",
};

/** Vitest's global set-up: makes Windows programs runnable, and gives the function that ends all of them. */
export default async function setUp() {
  if (UNDER_WINE) {
    install();
    // Without these two, Wine would boot again for every program, and the first would own its services.
    inPrefix('wineserver', '--persistent=60');
    inPrefix('wine', 'wineboot');
  }
  const { exitCode, stdout } = await run('cmd.exe', [
    '/d',
    '/c',
    'cmd',
    '/c',
    'exit',
    '3',
    '&&',
    'echo',
    'went-on',
  ]);
  if (exitCode !== 3 || stdout.includes('went-on'))
    throw new Error(`This cmd.exe goes on after a failure before &&, so a failed build would look green.`);
  return () => UNDER_WINE && inPrefix('wineserver', '--kill');
}

function install() {
  const stampFile = join(CACHE, 'installed');
  const stamp = createHash('sha256').update(readFileSync(INSTALLER)).digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  for (const [program, source] of Object.entries(NEEDS)) {
    if (inPrefix(program, '--version').error)
      throw new Error(`The Windows tests need ${program}, which is not on PATH. Get it with: ${source}`);
  }

  console.error(`Setting up Wine in ${CACHE}...`);
  for (const name of INSTALLED) rmSync(join(CACHE, name), { recursive: true, force: true });
  const env = { ...process.env, ...WINE_ENV };
  if (spawnSync('bash', [INSTALLER, CACHE], { env, stdio: ['ignore', 2, 2] }).status !== 0)
    throw new Error(`${INSTALLER} failed.`);
  writeFileSync(stampFile, stamp);
}

function inPrefix(program, argument) {
  return spawnSync(program, [argument], { env: { ...process.env, ...WINE_ENV }, stdio: 'ignore' });
}
