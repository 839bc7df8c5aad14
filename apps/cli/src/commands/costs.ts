import type { DiffOptions } from '@carla/packaging';
import type { Registry } from './invocation.js';
import { aesKeyOption } from './values.js';

/** `why`, `size` and `diff`. */
export function addCostCommands({ add, invoke }: Registry): void {
  add(
    'diff <before> <after>',
    'show what differs between two packages; with --strict, fail if anything does',
    ['diff last-week.tar.gz Build/Release/Package/Carla-1.0-Linux-Shipping'],
  )
    .addOption(aesKeyOption())
    .action((before: string, after: string, flags: DiffOptions) =>
      invoke('diff', (api, shared) => api.diff(before, after, { ...shared, ...flags })),
    );
}
