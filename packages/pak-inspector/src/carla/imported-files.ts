import { decodeText } from '@carla/kit';
import { ADD_ON_RECORD } from '@carla/rules';
import { attempt } from '../io/faults.js';
import type { OpenedPackage } from './open.js';

/** The stored paths of the files that imports recorded in a release. A record that cannot be read lists none. */
export async function readImportedPaths({ view, layout }: OpenedPackage): Promise<Set<string>> {
  const record = view.loose.find(({ path }) => path === ADD_ON_RECORD);
  const bytes = record && (await attempt(() => view.bytes(record)));
  if (!(bytes instanceof Buffer)) return new Set();
  try {
    const { files } = JSON.parse(decodeText(bytes)) as { files: { path: string }[] };
    return new Set(files.map(({ path }) => layout.top + layout.level + path));
  } catch {
    return new Set();
  }
}
