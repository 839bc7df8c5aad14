import { packagePathOf } from '@carla/rules';
import { MOST_NAMED, type ImportFacts } from '../../view/imports.js';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE } from '../cooked-assets.js';
import type { LooseAssets } from './asset-faults.js';

// Packages that exist only while the engine runs.
const NEVER_A_FILE = /^\/(?:Temp\/|Memory\/|Engine\/Transient$)/i;

/** Finds the hard imports of loose assets that none of these files supplies, the most needed first. */
export function findLooseImports(
  { sound }: LooseAssets,
  suppliers: readonly (readonly PackageFile[])[],
): ImportFacts {
  const needed = new Map<string, { name: string; importers: number; importer: string }>();
  for (const [{ path }, { hardImports }] of sound) {
    for (const name of hardImports) {
      const known = needed.get(name);
      if (known === undefined) needed.set(name, { name, importers: 1, importer: path });
      else
        [known.importers, known.importer] = [
          known.importers + 1,
          path < known.importer ? path : known.importer,
        ];
    }
  }
  const present = new Set<string>();
  for (const { path } of suppliers.flat())
    if (ASSET_FILE.test(path)) present.add(keyOf(packagePathOf(path) ?? ''));
  const missing = [...needed.values()]
    .filter(({ name }) => !present.has(keyOf(name)) && !NEVER_A_FILE.test(name))
    .sort((a, b) => b.importers - a.importers || (a.name < b.name ? -1 : 1));
  return {
    packages: sound.size,
    missing: missing.length,
    mostNeeded: missing.slice(0, MOST_NAMED),
    isLoose: true,
  };
}

/** A plug-in's folder need not bear the name that it is mounted under, so all plug-ins count as one. */
function keyOf(packagePath: string): string {
  return packagePath.toLowerCase().replace(/^\/(?!game\/|engine\/)[^/]+/, '');
}
