import { packagePathOf } from '@carla/rules';
import { MOST_NAMED, type ImportFacts } from '../../view/imports.js';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE } from '../cooked-assets.js';
import type { ClassicAssets } from './asset-faults.js';

// Packages that exist only while the engine runs.
const NEVER_A_FILE = /^\/(?:Temp\/|Memory\/|Engine\/Transient$)/i;

/** Finds the hard imports of loose assets that none of these files supplies, the most needed first. */
export function findLooseImports(
  { sound }: ClassicAssets,
  suppliers: readonly (readonly PackageFile[])[],
): ImportFacts {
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
  return {
    packages: sound.size,
    missing: missing.length,
    mostNeeded: missing.slice(0, MOST_NAMED),
    isLoose: true,
  };
}

/** Nearly all are spelt as their files are, so only the rest get a key, which saves memory. */
function findAbsent(
  sound: ClassicAssets['sound'],
  suppliers: readonly (readonly PackageFile[])[],
): Set<string> {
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

/** A plug-in's folder need not bear the name that it is mounted under, so all plug-ins count as one. */
function keyOf(packagePath: string): string {
  return packagePath.toLowerCase().replace(/^\/(?!game\/|engine\/)[^/]+/, '');
}
