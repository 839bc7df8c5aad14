import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { readFiles, under, writeFiles } from '../../files.js';
import { option, type Invocation } from '../program.js';
import { buildCookRun } from '../uat.js';
import { assetRegistry, namesIn } from './pack-registry.js';
import { externalActors, toCells } from './world-partition.js';

/** Cooks a plug-in as DLC: its own content and the named packages, less whatever the base's registry lists. */
export function cookPack(invocation: Invocation, descriptor: string): Promise<number> {
  const { args, project, state } = invocation;
  const sources = dirname(descriptor);
  const name = basename(descriptor, '.uplugin');
  const place = relative(project.folder, sources);
  const isMounted = !/"ExplicitlyLoaded": true/.test(readFileSync(descriptor, 'utf8'));

  const base = ['basedonreleaseversionroot', 'basedonreleaseversion'].map((key) => option(args, key) ?? '');
  const inBase = new Set(namesIn(readFileSync(join(...base, 'Linux/AssetRegistry.bin'))));
  const maps = option(args, 'MapsToCook')?.split('+') ?? [];
  return buildCookRun(invocation, {
    editor: 'UnrealEditor',
    maps: [...maps, ...externalActors(project, maps), ...(isMounted ? project.packagesIn(`/${name}`) : [])],
    async stage(cooked) {
      const staging = join(option(args, 'stagingdirectory') ?? '', 'Linux');
      rmSync(staging, { recursive: true, force: true });
      if (state.has('no-output')) return undefined;
      const assets = toCells(cooked).filter(({ packagePath }) => !inBase.has(packagePath));
      const plugin = join(project.name, place);
      const registry = { 'AssetRegistry.bin': assetRegistry(assets.map(({ packagePath }) => packagePath)) };
      writeFiles(join(sources, 'Saved/Cooked/Linux', plugin), registry);

      const loose =
        project.read(join(place, 'Config/PluginSettings.ini')).match(/(?<=NonUSFDirectories=).+/g) ?? [];
      for (const folder of loose) writeFiles(join(staging, plugin, folder), readFiles(join(sources, folder)));
      writeFiles(join(staging, plugin), { [`${name}.upluginmanifest`]: '{}\n' });
      const container = join(staging, plugin, `Content/Paks/Linux/${name}${project.name}-Linux`);
      const [{ writePak }, { writePackages }] = [
        await import('@carla/fixtures'),
        await import('./containers.js'),
      ];
      writePak(
        `${container}.pak`,
        Object.entries(under(plugin, registry)).map(([path, content]) => ({ path, content })),
      );
      await writePackages(container, assets);
      return undefined;
    },
    archive: () => undefined,
  });
}
