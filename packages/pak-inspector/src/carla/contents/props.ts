import { parseDefinition } from '@carla/package-json-schema';
import { PackagingError } from '@carla/report';
import { isPropCatalogue } from '@carla/rules';
import type { Digester } from '../../io/digest.js';
import { withinLimit } from '../../io/limits.js';
import type { FileView } from '../../view/file-view.js';
import { isPacked, type PackageFile } from '../../view/package-file.js';
import { packageOf } from '../dependencies/declared.js';
import { indexAssets, keyOf } from '../dependencies/supply.js';
import type { PackageFacts } from '../facts.js';
import { loadsLooseAssets } from '../maps.js';
import type { OpenedPackage } from '../open.js';
import { catalogues } from './catalogues.js';
import { digestFiles } from './digest-files.js';

/** The meshes that a catalogue declares as props. */
export const propCatalogues: Digester<string[]> = {
  wants: (path) => /(?:\.Package|\/PropParameters)\.json$/i.test(path),
  *digest(size, path) {
    if (/\.Package\.json$/i.test(path))
      return parseDefinition(yield [0, withinLimit(size, 'bytes of metadata')]).props.map(
        (prop) => prop.path,
      );
    const entries = yield* catalogues.digest(size, path);
    return entries.flatMap((entry) => (entry.kind === 'prop' ? entry.path : []));
  },
};

/** Has an archive keep the catalogues that lie in its containers. */
export function expectPropCatalogues(view: FileView, facts: PackageFacts): void {
  view.expect(cataloguesOf(facts));
}

/** The package paths of the props that are both declared and cooked. Null if a catalogue or a container was not read. */
export async function readProps(
  opened: OpenedPackage,
  facts: PackageFacts,
  mayReread: boolean,
): Promise<string[] | null> {
  if (!facts.isComplete) return null;
  const declared = new Map<string, string>();
  for (const meshes of (
    await digestFiles(opened.view, propCatalogues, cataloguesOf(facts), mayReread)
  ).values()) {
    if (!(meshes instanceof PackagingError))
      for (const path of meshes.map(packageOf)) declared.set(keyOf(path), path);
    // The server gets no prop from a damaged catalogue either.
    else if (meshes.code !== 'damaged') return null;
  }
  if (declared.size === 0) return [];
  const files = loadsLooseAssets(opened) ? facts.files : facts.files.filter(isPacked);
  const pack = facts.kind === 'content-pack' ? facts.packs[0]?.name : undefined;
  const cooked = indexAssets(files, pack, (key) => declared.has(key));
  return [...declared].flatMap(([key, path]) => (cooked.has(key) ? path : [])).sort();
}

function cataloguesOf({ kind, files, layout: { line } }: PackageFacts): PackageFile[] {
  return files.filter(
    ({ path, size }) =>
      propCatalogues.wants(path, size) &&
      (kind !== 'release' || line === undefined || isPropCatalogue(path, line)),
  );
}
