// Installs the committed code the two ways that users do, and uses each copy outside the checkout.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildReport, InspectReport } from '@carla/report';
import { createUe58Checkout } from '@carla/stand-ins';
import { execa } from 'execa';

const repository = join(import.meta.dirname, '../../..');
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'carla-install-')));
// What `npm run` exports would point the installs at this repository.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));

async function installAndUse(name: string, source: string): Promise<void> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await execa('npm', ['install', source], { cwd, env, extendEnv: false });

  const standIn = await createUe58Checkout(join(cwd, 'stand-in'), { state: '1.0' });
  const cli = async <T>(...args: string[]): Promise<T> => {
    const program = join(cwd, 'node_modules/.bin/carla-package');
    const { stdout } = await execa(program, [...args, '--json', '--ignore', 'root-user'], {
      cwd,
      env: standIn.env,
      extendEnv: false,
    });
    return JSON.parse(stdout) as T;
  };
  const { artifacts } = await cli<BuildReport>(
    'build',
    '--root',
    standIn.root,
    '--maps',
    'Town_C',
    '--fast-archive',
  );
  const report = await cli<InspectReport>('inspect', artifacts[0]?.path ?? '', '--depth', 'full');
  assert.equal(report.depth, 'full');
  assert.ok(report.package?.maps.some((map) => map.name === 'Town_C' && map.roads));
  console.log(`Installed from ${name}: build and inspect work.`);
}

try {
  const clone = join(scratch, 'clone');
  await execa('git', ['clone', '--quiet', repository, clone]);
  await installAndUse('git', `git+${pathToFileURL(clone).href}`);
  const { stdout: tarball } = await execa('npm', ['pack', '--silent'], { cwd: clone, env, extendEnv: false });
  await installAndUse('tarball', join(clone, tarball));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
