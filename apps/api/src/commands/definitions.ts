import type { DefineReport } from '@carla/report';
import type { DefinitionOptions } from '@carla/ue4-package';
import { absolute, command, requireCheckout, type CheckoutOptions } from '../context.js';

/** Options of {@link define}. */
export interface DefineOptions extends CheckoutOptions, DefinitionOptions {}

/** UE4: writes `<name>.Package.json` for maps and props of the checkout. */
export function define(name: string, options: DefineOptions): Promise<DefineReport> {
  return command(options, async () => {
    const { checkout } = await requireCheckout(options, { engine: 'ue4', command: 'define' });
    const { defineAssetPackage } = await import('@carla/ue4-package');
    return defineAssetPackage(checkout.root, name, { ...options, out: absolute(options.out, options) });
  });
}
