// Packs libraries with the workspace packages that they need, and prints the line that installs them.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { shellWords } from '@carla/report';
import { execa } from 'execa';
import { withDependencies } from './packages/closure.js';
import { publishedPackages, ROOT } from './workspace.js';

const all = publishedPackages();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  strict: false,
  options: { out: { type: 'string' } },
});
const names = positionals.map((name) => `@carla/${name.replace(/^@carla\//, '')}`);
const known = all.map(({ manifest }) => manifest.name);
if (names.length === 0 || names.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run pack:library -- NAME... [--out FOLDER]\nNames: ${known.join(', ')}`);
  process.exit(2);
}

const out =
  typeof values.out === 'string' ? resolve(process.env.INIT_CWD ?? '', values.out) : join(ROOT, 'tarballs');
const packages = withDependencies(names, all);
const projects = packages.map(({ manifest }) => manifest.name);
console.error(`Building ${projects.join(', ')}`);
await execa('nx', ['run-many', '--target', 'build', '--projects', projects.join()], {
  cwd: ROOT,
  preferLocal: true,
});

mkdirSync(out, { recursive: true });
const { stdout } = await execa('npm', [
  'pack',
  '--json',
  '--ignore-scripts',
  '--pack-destination',
  out,
  ...packages.map(({ folder }) => folder),
]);
const tarballs = (JSON.parse(stdout) as { filename: string }[]).map(({ filename }) => join(out, filename));
console.log(shellWords(['npm', 'install', ...tarballs]));
