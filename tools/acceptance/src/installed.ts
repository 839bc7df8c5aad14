// Installs the committed code in each way that the manual gives, and uses each copy outside the checkout.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BuildReport, InspectReport } from '@carla/report';
import { createUe58Checkout } from '@carla/stand-ins';
import { execa } from 'execa';

const repository = join(import.meta.dirname, '../../..');
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'carla-install-')));
// What `npm run` exports would point the installs at this repository.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));

const clone = join(scratch, 'carla-package');

/** The first command of a page that matches, for this test's clone. */
function lineOf(page: string, pattern: RegExp): string {
  const [line] = pattern.exec(readFileSync(join(clone, page), 'utf8')) ?? [];
  assert.ok(line, `${page} has no line like ${pattern.source}`);
  return line.replace('/path/to/clone', clone);
}

async function shell(line: string, cwd: string, variables: Record<string, string> = {}): Promise<string> {
  console.log(`$ ${line}`);
  return (await execa('bash', ['-ec', line], { cwd, env: { ...env, ...variables }, extendEnv: false }))
    .stdout;
}

function newProject(name: string): string {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  return cwd;
}

/** Builds and inspects a package, whose path it gives. */
async function useCli(program: string, cwd: string): Promise<string> {
  const standIn = await createUe58Checkout(join(cwd, 'stand-in'), { state: '1.0' });
  const cli = async <T>(...args: string[]): Promise<T> => {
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
  console.log('build and inspect work.');
  return report.path;
}

async function useLibrary(cwd: string, archive: string): Promise<void> {
  const program = `import { inspect } from '@carla/pak-inspector';
    console.log((await inspect(process.argv[1], { depth: 'full' })).depth);`;
  const { stdout } = await execa(process.execPath, ['--input-type=module', '-e', program, archive], { cwd });
  assert.equal(stdout, 'full');
  console.log('The library works.');
}

try {
  await execa('git', ['clone', '--quiet', repository, clone]);

  const fromGit = newProject('git');
  await shell(lineOf('docs/libraries.md', /npm install .*git\+file:\S+/), fromGit);
  const archive = await useCli(join(fromGit, 'node_modules/.bin/carla-package'), fromGit);
  assert.match(
    await shell(`${lineOf('docs/libraries.md', /npx .*carla-package inspect/)} --help`, fromGit),
    /--depth/,
  );

  const prefix = newProject('global');
  await shell(lineOf('README.md', /^npm install --global .*/m), clone, { npm_config_prefix: prefix });
  await useCli(join(prefix, 'bin/carla-package'), prefix);

  const consumer = newProject('library');
  await shell(await shell(lineOf('docs/libraries.md', /^npm run .*pack:library .*/m), clone), consumer);
  await useLibrary(consumer, archive);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
