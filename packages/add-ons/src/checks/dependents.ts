import { join } from 'node:path';
import type { ReadOptions } from '@carla/pak-inspector';
import { inspectAddOn, withPackage } from '@carla/pak-inspector/internal';
import { about, warn, type Finding } from '@carla/report';
import type { Installed } from '../record/installed.js';
import type { Release } from '../release/find.js';

/** `imports`: warns of each pack that is whole now and would not be without the one that leaves. */
export async function checkDependents(
  { root, packageFolder }: Release,
  { packs }: Installed,
  leaving: string,
  options: ReadOptions,
): Promise<Finding[]> {
  const without = packs.filter(({ name }) => name === leaving).map(({ folder }) => `${folder}/`);
  const staying = packs.filter(({ name, fault }) => name !== leaving && fault === undefined);
  if (without.length === 0 || staying.length === 0) return [];

  return withPackage(packageFolder, options, async (release) => {
    const findings: Finding[] = [];
    for (const { name, folder } of staying) {
      const lost = await withPackage(join(root, folder), options, async (pack) => {
        const failure = async (gone: string[]): Promise<Finding | undefined> =>
          (await inspectAddOn(pack, release, { ...options, without: gone })).findings.find(
            ({ id, status }) => id === 'imports' && status === 'fail',
          );
        const after = await failure(without);
        return after && after.message !== (await failure([]))?.message ? after : undefined;
      });
      const fix = `Remove ${name} too, or import ${leaving} again.`;
      if (lost)
        findings.push(
          about(name, warn('imports', `${name} needs ${leaving}. Without it, ${lost.message}`, fix, folder)),
        );
    }
    return findings;
  });
}
