// Installs the committed code in each way that the manual gives, and uses each copy outside the checkout.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shellWords } from '@carla/report';
import { execa } from 'execa';
import { useCli } from './installed-cli.js';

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

/** The library does not bring the decoder, and proves an Oodle-compressed package once the user has installed it. */
async function useLibrary(cwd: string, archive: string): Promise<void> {
  const program = `import { inspect, loadOodleDecoder } from '@carla/pak-inspector';
    console.log((await inspect(process.argv[1], { decoder: await loadOodleDecoder() })).verdict);`;
  const verdict = async (): Promise<string> =>
    (await execa(process.execPath, ['--input-type=module', '-e', program, archive], { cwd })).stdout;
  assert.equal(await verdict(), 'unproven');
  await shell('npm install ooz-wasm', cwd);
  assert.equal(await verdict(), 'ok');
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

  const fromTarball = newProject('tarball');
  await shell(`npm pack --pack-destination ${shellWords([fromTarball])}`, clone);
  await shell('npm install ./carla-package-*.tgz', fromTarball);
  await useCli(join(fromTarball, 'node_modules/.bin/carla-package'), fromTarball);

  const consumer = newProject('library');
  // The manual's own choice, `packaging`, would bring the decoder along.
  const packLine = lineOf('docs/libraries.md', /^npm run .*pack:library -- /m);
  await shell(await shell(`${packLine}pak-inspector`, clone), consumer);
  await useLibrary(consumer, archive);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
