import type { ImportOptions } from '@carla/packaging';
import type { Registry } from './invocation.js';

/** `pack`, `import`, `addons` and `remove`. */
export function addAddOnCommands({ add, invoke }: Registry): void {
  add('import <archive> <release>', 'UE4: install an asset package into an extracted release', [
    'import Dist/OneTown_0.9.16.tar.gz ~/CARLA_0.9.16',
  ])
    .option('--force', 'also replace files that are newer in the release')
    .action((archive: string, release: string, flags: ImportOptions) =>
      invoke('import', (api, shared) => api.importPackage(archive, release, { ...shared, ...flags })),
    );
}
