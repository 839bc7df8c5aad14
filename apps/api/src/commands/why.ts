import type { WhyReport } from '@carla/report';
import { askAboutCook, packageOrCheckout, type CookOptions } from '../checkout-cook.js';
import { absolute, command } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link why}. */
export type WhyOptions = CookOptions;

/**
 * How an asset gets into a package, or into a checkout's cook. Default: the checkout.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
export function why(asset: string, path?: string, options: WhyOptions = {}): Promise<WhyReport> {
  return command(options, async () => {
    const subject = await packageOrCheckout(path, options);
    if (typeof subject !== 'string') {
      const all = { ...options, root: subject.root, file: absolute(asset, options) };
      return askAboutCook(subject, options, (library, cook) => library.whyCooked(asset, cook, all));
    }
    return withInspector(options, (library, decoder) => library.why(asset, subject, { ...options, decoder }));
  });
}
