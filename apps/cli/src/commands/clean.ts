import type { CleanOptions } from '@carla/packaging';
import type { Registry } from './invocation.js';
import { commaList, wholeNumber } from './values.js';

/** `clean`. */
export function addCleanCommand({ add, invoke }: Registry): void {
  add('clean', 'show what earlier builds left in the checkout, with sizes and dates', [
    'clean',
    'clean --keep 2 --delete',
    'clean --only staged --delete',
  ])
    .option(
      '--keep <count>',
      "keep this many builds of each package, as many logs, and the cooker's output",
      wholeNumber,
    )
    .option('--only <kinds>', 'only these kinds: archive, staged, record, cook, log, partial', commaList)
    .option('--delete', 'remove it; without this, nothing changes')
    .action((flags: CleanOptions) => invoke('clean', (api, withDefaults) => api.clean(withDefaults(flags))));
}
