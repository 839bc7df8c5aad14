import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import semver from 'semver';
import { publishedPackages, ROOT } from '../workspace.js';
import { connectFolder, runIn } from './folder.js';
import { versionsIn, type Registry } from './registry.js';

/** Publishes every package from an unbuilt clone of HEAD, then a patch of `library` alone, whose version it gives. */
export async function publishFromClone(clone: string, registry: Registry, library: string): Promise<string> {
  console.log('Cloning and installing');
  await runIn(ROOT)('git', 'clone', '--quiet', '--no-tags', ROOT, clone);
  const run = await connectFolder(clone, registry);
  await appendFile(join(clone, '.git/info/exclude'), '\n.npmrc\n');
  await run('git', 'remote', 'remove', 'origin');
  const settings = {
    'user.name': 'Trial',
    'user.email': 'trial@example.invalid',
    'commit.gpgSign': 'false',
    'tag.gpgSign': 'false',
  };
  for (const [key, value] of Object.entries(settings)) await run('git', 'config', key, value);
  await run('npm', 'ci', '--ignore-scripts', '--include=dev');
  const nx = join(clone, 'node_modules/.bin/nx');

  console.log('Publishing every package');
  const expected = new Map(
    publishedPackages(clone).map(({ manifest }) => [manifest.name, [manifest.version]]),
  );
  await run(nx, 'release', 'publish', '--first-release', '--registry', registry.url);
  await assertHolds(registry, expected);

  console.log(`Releasing ${library} alone`);
  for (const { folder } of publishedPackages(clone)) await rm(join(folder, 'dist'), { recursive: true });
  const bumped = semver.inc(expected.get(library)?.[0] ?? '', 'patch') ?? '';
  await run(nx, 'release', 'patch', '--projects', library, '--first-release', '--skip-publish');
  assert.equal(await run('git', 'tag'), `${library}@${bumped}`);
  await run(nx, 'release', 'publish', '--projects', library, '--registry', registry.url);
  const built = publishedPackages(clone).filter(({ folder }) => existsSync(join(folder, 'dist')));
  assert.deepEqual(
    built.map(({ manifest }) => manifest.name),
    [library],
  );
  expected.get(library)?.push(bumped);
  await assertHolds(registry, expected);
  return bumped;
}

async function assertHolds(registry: Registry, expected: ReadonlyMap<string, string[]>): Promise<void> {
  for (const [name, versions] of expected)
    assert.deepEqual({ [name]: await versionsIn(registry, name) }, { [name]: versions });
}
