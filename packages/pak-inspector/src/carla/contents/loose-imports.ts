import { packagePathOf } from '@carla/rules';
import { reachFrom } from '../../io/reach.js';
import {
  IN_GAME,
  MOST_NAMED,
  type ImportRoot,
  type ImportsRead,
  type MissingPackage,
} from '../../view/imports.js';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE } from '../cooked-assets.js';
import { indexAssets, keyOf, NEVER_A_FILE } from '../dependencies/supply.js';
import type { ClassicAssets } from './asset-faults.js';

type Sound = ClassicAssets['sound'];

/** Finds the hard imports of classic assets that none of these files supplies, the most needed first. */
export function findLooseImports(
  { sound, unread }: ClassicAssets,
  suppliers: readonly (readonly PackageFile[])[],
  roots: readonly ImportRoot[],
): ImportsRead {
  const absent = findAbsent(sound, suppliers);
  const needed = new Map<string, { name: string; importers: number; importer: string }>();
  for (const [{ path }, { hardImports }] of sound) {
    for (const name of hardImports) {
      if (!absent.has(name)) continue;
      const known = needed.get(name) ?? { name, importers: 0, importer: path };
      known.importers++;
      if (path < known.importer) known.importer = path;
      needed.set(name, known);
    }
  }
  const missing = [...needed.values()].sort(
    (a, b) => b.importers - a.importers || (a.name < b.name ? -1 : 1),
  );
  const inGame = missing.filter(({ name }) => IN_GAME.test(name));
  const broken = inGame.length === 0 ? [] : findBroken(sound, roots, inGame);
  const reached = new Set(broken.flatMap(({ lacks }) => lacks));
  return {
    packages: sound.size,
    missing: missing.length,
    broken,
    mostNeeded: missing.filter((one) => !reached.has(one)).slice(0, MOST_NAMED),
    isLoose: true,
    unread: unread.filter(({ file }) => ASSET_FILE.test(file.path)),
  };
}

function findBroken(
  sound: Sound,
  roots: readonly ImportRoot[],
  missing: readonly MissingPackage[],
): ImportsRead['broken'] {
  const index = indexAssets(sound.keys(), undefined);
  const importsOf = (file: PackageFile | undefined): readonly string[] =>
    (file && sound.get(file)?.hardImports) ?? [];
  return roots.flatMap((root) => {
    const names = reachFrom(root.files.flatMap(importsOf), (name) => importsOf(index.get(keyOf(name))));
    const lacks = missing.filter(({ name = '' }) => names.has(name));
    return lacks.length === 0 ? [] : { root, lacks };
  });
}

/**
 * Nearly every import is spelt exactly like its file. Only the others are normalised for comparison, which saves
 * memory.
 */
function findAbsent(sound: Sound, suppliers: readonly (readonly PackageFile[])[]): Set<string> {
  const eachSupplied = (visit: (packagePath: string) => void): void => {
    for (const files of suppliers)
      for (const { path } of files) if (ASSET_FILE.test(path)) visit(packagePathOf(path) ?? '');
  };
  const names = new Set<string>();
  for (const { hardImports } of sound.values()) for (const name of hardImports) names.add(name);
  eachSupplied((path) => names.delete(path));
  const rest = [...names].filter((name) => !NEVER_A_FILE.test(name));
  const keys = new Set(rest.map(keyOf));
  if (keys.size > 0) eachSupplied((path) => keys.delete(keyOf(path)));
  return new Set(rest.filter((name) => keys.has(keyOf(name))));
}
