import assert from 'node:assert/strict';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { snapshotPathOf } from '../api/snapshot.js';
import { readManifest } from '../workspace.js';
import { useLibrary } from './consume.js';
import type { Clone } from './publish.js';
import type { Registry } from './registry.js';

const [LIBRARY, SIBLING] = ['@carla/package-json-schema', '@carla/report'] as const;

/** Makes a library need a new export of a sibling, and proves that the trial fails until its range is raised. */
export async function proveNewerSiblingIsNoticed(
  { folder, run, release, publish }: Clone,
  scratch: string,
  registry: Registry,
): Promise<void> {
  const append = (path: string, line: string): Promise<void> => appendFile(join(folder, path), `${line}\n`);
  await append('packages/report/src/index.ts', 'export const addedLater = 1;');
  await append('packages/package-json-schema/src/index.ts', `export { addedLater } from '${SIBLING}';`);
  await run('git', 'commit', '--all', '--message', 'Need a newer sibling');

  // While the snapshot is stale, the release sees no new API and leaves the range alone.
  console.log(`Releasing ${LIBRARY} alone, though it needs a newer ${SIBLING}`);
  assert.doesNotMatch(await release('patch', LIBRARY), /now needs/);
  await publish(LIBRARY);
  await assert.rejects(useLibrary(LIBRARY, scratch, registry), /addedLater/);

  console.log('Releasing both');
  await append(snapshotPathOf(SIBLING), 'declare const addedLater = 1;');
  await run('git', 'commit', '--all', '--message', 'Renew the snapshot');
  await assert.rejects(release('patch', LIBRARY), /Release them together/);
  await release('patch', LIBRARY, SIBLING);
  assert.equal(
    readManifest(join(folder, 'packages/package-json-schema')).dependencies?.[SIBLING],
    `^${readManifest(join(folder, 'packages/report')).version}`,
  );
  await publish(LIBRARY, SIBLING);
  await useLibrary(LIBRARY, scratch, registry);
}
