import type { SizeReport } from '@carla/report';
import { askAboutCook, packageOrCheckout, type CookOptions } from '../checkout-cook.js';
import { command } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link size}. */
export type SizeOptions = CookOptions;

/** What each map and folder costs in a package or, as source files, in a checkout's cook. Default: the checkout. */
export function size(path?: string, options: SizeOptions = {}): Promise<SizeReport> {
  return command(options, async () => {
    const subject = await packageOrCheckout(path, options);
    if (typeof subject !== 'string') {
      const all = { ...options, root: subject.root };
      return askAboutCook(subject, options, (library, cook) => library.sizeOfCook(cook, all));
    }
    return withInspector(options, (library, decoder) => library.size(subject, { ...options, decoder }));
  });
}
