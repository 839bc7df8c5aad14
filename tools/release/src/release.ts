// Gives packages a new version, raises the ranges of their dependents where needed, commits and tags.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import semver from 'semver';
import { isSameApi, snapshotPathOf } from './api/snapshot.js';
import { planRelease } from './versions/plan.js';
import { publishedPackages, ROOT, tagOf, type Manifest } from './workspace.js';

const run = execa({ cwd: ROOT });
const packages = publishedPackages();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'dry-run': { type: 'boolean' } },
});
const bump = (['patch', 'minor', 'major'] as const).find((kind) => kind === positionals[0]);
const names = positionals.slice(1).map((name) => `@carla/${name.replace(/^@carla\//, '')}`);
const known = packages.map(({ manifest }) => manifest.name);
if (bump === undefined || names.length === 0 || names.some((name) => !known.includes(name)))
  refuse(`Usage: npm run release -- patch|minor|major NAME... [--dry-run]\nNames: ${known.join(', ')}`);
if ((await run`git status --porcelain --untracked-files=no`).stdout !== '')
  refuse('Commit your changes first.');

const states = await Promise.all(
  packages.map(async ({ manifest }) => ({ manifest, hasNewApi: await hasNewApi(manifest) })),
);
const { alsoNeeded, raises } = planRelease(names, states);
if (alsoNeeded.length > 0)
  refuse(
    `The API of ${alsoNeeded.join(' and ')} has changed since the last release, and these packages may need the change. Release them together.`,
  );

const released = packages.map(({ manifest }) => manifest).filter(({ name }) => names.includes(name));
for (const manifest of released) {
  manifest.version = semver.inc(manifest.version, bump) ?? manifest.version;
  console.log(tagOf(manifest));
}
for (const { manifest } of packages) {
  const { name: dependent, dependencies = {} } = manifest;
  for (const { name, version } of released) {
    const range = dependencies[name];
    const isRaised = raises.some((raise) => raise.dependent === dependent && raise.library === name);
    if (range === undefined || (!isRaised && semver.satisfies(version, range))) continue;
    dependencies[name] = `^${version}`;
    console.log(`${dependent} now needs ${name}@^${version}`);
  }
}

if (values['dry-run'] !== true) {
  for (const { folder, manifest } of packages)
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  await run`npm install --package-lock-only --ignore-scripts --no-audit --no-fund`;
  await run`git commit --all --message ${`Release ${released.map(tagOf).join(', ')}`}`;
  for (const tag of released.map(tagOf)) await run`git tag --annotate ${tag} --message ${tag}`;
}

/** Compares the package's API snapshot with the one at its tag. A package that has no tag is all new. */
async function hasNewApi(manifest: Manifest): Promise<boolean> {
  const path = snapshotPathOf(manifest.name);
  const { failed, stdout } = await run({ reject: false })`git show ${`${tagOf(manifest)}:${path}`}`;
  return failed || !isSameApi(stdout, readFileSync(join(ROOT, path), 'utf8'));
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}
