// Compares docs/api with the built declarations, so that a change of the public API shows in review.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { globSync } from 'tinyglobby';
import { snapshotOf, snapshotPathOf } from './api/snapshot.js';
import { buildAll, conclude, publishedPackages, ROOT, type Package } from './workspace.js';

const FOLDER = join(ROOT, 'docs/api');
const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;

await buildAll();
const wanted = new Map<string, string>();
for (const item of publishedPackages()) {
  const path = join(ROOT, snapshotPathOf(item.manifest.name));
  const text = `// The public API of ${item.manifest.name}. Generated: see docs/releasing.md.\n\n${describe(item)}`;
  wanted.set(path, await format(text, { ...(await resolveConfig(path)), filepath: path }));
}

const paths = new Set([...wanted.keys(), ...globSync('*.d.ts', { cwd: FOLDER, absolute: true })]);
const stale = [...paths].filter(
  (path) => !existsSync(path) || readFileSync(path, 'utf8') !== wanted.get(path),
);
if (update === true) {
  mkdirSync(FOLDER, { recursive: true });
  for (const path of stale) {
    const text = wanted.get(path);
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
  console.log(`Updated ${stale.length} of ${wanted.size} snapshots.`);
} else {
  conclude(
    stale.map(
      (path) => `${relative(ROOT, path)} differs from the build. Run with --update and review the diff.`,
    ),
    'The API snapshots are current.',
  );
}

function describe({ folder, manifest }: Package): string {
  const specifiers = new Map(
    Object.entries(manifest.exports).flatMap(([subpath, target]) =>
      typeof target === 'string'
        ? []
        : [[posix.normalize(target.types), posix.join(manifest.name, subpath)] as const],
    ),
  );
  return snapshotOf(
    globSync('dist/**/*.d.ts', { cwd: folder })
      .sort()
      .map((file) => ({ text: readFileSync(join(folder, file), 'utf8'), specifier: specifiers.get(file) })),
  );
}
