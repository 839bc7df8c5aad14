import { appendFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import semver from 'semver';
import { publishedPackages, ROOT, tagOf, type Manifest } from '../workspace.js';
import { connectFolder, runIn, type Run } from './folder.js';
import type { Registry } from './registry.js';

/** A throwaway clone of the repository, whose npm publishes to the trial registry. */
export interface Clone {
  folder: string;
  run: Run;
  /** Runs `npm run release`. */
  release: (...args: string[]) => Promise<string>;
  /** Builds and publishes these packages, or all of them, at their current versions. */
  publish: (...names: string[]) => Promise<string>;
}

/** Clones `HEAD` with the tags of the earlier releases. */
export async function cloneWorkspace(folder: string, registry: Registry): Promise<Clone> {
  await runIn(ROOT)('git', 'clone', '--quiet', ROOT, folder);
  const run = await connectFolder(folder, registry);
  await appendFile(join(folder, '.git/info/exclude'), '\n.npmrc\n');
  await run('git', 'remote', 'remove', 'origin');
  const settings = {
    'user.name': 'Trial',
    'user.email': 'trial@example.invalid',
    'commit.gpgSign': 'false',
    'tag.gpgSign': 'false',
  };
  for (const [key, value] of Object.entries(settings)) await run('git', 'config', key, value);
  const nx = join(folder, 'node_modules/.bin/nx');
  return {
    folder,
    run,
    release: (...args) => run('npm', 'run', '--silent', 'release', '--', ...args),
    publish: (...names) =>
      run(
        nx,
        'release',
        'publish',
        '--first-release',
        '--registry',
        registry.url,
        ...(names.length > 0 ? ['--projects', names.join()] : []),
      ),
  };
}

/**
 * Fills the registry as it would be if everything were released now. Each earlier version that a range starts at
 * is built from its tag, so it lacks whatever was added to that package since.
 */
export async function publishEverything({ folder, run, release, publish }: Clone): Promise<void> {
  const install = (): Promise<string> => run('npm', 'ci', '--ignore-scripts', '--include=dev');
  const tags = (await run('git', 'tag', '--list', '@carla/*')).split('\n');
  const manifests = publishedPackages(folder).map(({ manifest }) => manifest);
  const head = await run('git', 'rev-parse', 'HEAD');

  for (const [commit, names] of await commitsOfFloors(folder, run, tags)) {
    console.log(`Publishing ${names.join(', ')} from ${commit.slice(0, 7)}`);
    await run('git', 'checkout', '--quiet', commit);
    await install();
    await publish(...names);
  }

  console.log('Publishing every package');
  await run('git', 'checkout', '--quiet', head);
  await install();
  // A package that was never released keeps its version. The others need a new one.
  const releasedBefore = manifests.filter((manifest) => tags.includes(tagOf(manifest)));
  for (const manifest of manifests)
    if (!releasedBefore.includes(manifest)) await run('git', 'tag', tagOf(manifest));
  if (releasedBefore.length > 0) await release('patch', ...releasedBefore.map(({ name }) => name));
  await publish();
}

/** The packages to publish from each earlier commit, the oldest commit first. */
async function commitsOfFloors(
  root: string,
  run: Run,
  tags: readonly string[],
): Promise<[string, string[]][]> {
  const floorsOf = ({ dependencies = {} }: Manifest): string[] =>
    Object.entries(dependencies)
      .map(([name, range]) => tagOf({ name, version: semver.minVersion(range)?.version ?? '' }))
      .filter((tag) => tags.includes(tag));
  const packages = publishedPackages(root);
  const floors = new Set(packages.flatMap(({ manifest }) => floorsOf(manifest)));
  const names = new Map<string, string[]>();
  for (const tag of floors) {
    const name = tag.slice(0, tag.lastIndexOf('@'));
    const commit = await run('git', 'rev-list', '--max-count=1', tag);
    names.set(commit, [...(names.get(commit) ?? []), name]);
    // An earlier version has floors of its own.
    const folder = relative(root, packages.find(({ manifest }) => manifest.name === name)?.folder ?? root);
    for (const floor of floorsOf(
      JSON.parse(await run('git', 'show', `${tag}:${folder}/package.json`)) as Manifest,
    ))
      floors.add(floor);
  }
  const history = (await run('git', 'rev-list', '--reverse', '--topo-order', '--all')).split('\n');
  return [...names].sort(([first], [second]) => history.indexOf(first) - history.indexOf(second));
}
