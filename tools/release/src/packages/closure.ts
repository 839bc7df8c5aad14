import type { Package } from '../workspace.js';

/** The named packages, and every package of the workspace that they need. */
export function withDependencies(names: readonly string[], all: readonly Package[]): Package[] {
  const needed = new Set(names);
  for (const name of needed) {
    const dependencies = all.find(({ manifest }) => manifest.name === name)?.manifest.dependencies ?? {};
    for (const dependency of Object.keys(dependencies)) needed.add(dependency);
  }
  return all.filter(({ manifest }) => needed.has(manifest.name));
}
