import { PackagingError, type DefineReport, type LintReport } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import type { DefinitionOptions } from '@carla/ue4-package';
import {
  absolute,
  command,
  locateCheckout,
  requireCheckout,
  wrongLine,
  type CheckoutOptions,
} from '../context.js';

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

/** Judges `*.Package.json` files, against the content too when a UE4 checkout is known. */
export function lint(files: readonly string[], options: CheckoutOptions = {}): Promise<LintReport> {
  return command(options, async () => {
    if (files.length === 0)
      throw new PackagingError('usage', 'No file is named.', { fix: 'Give a *.Package.json file.' });
    const env = { ...options.env, CARLA_UE58_ROOT: undefined };
    const { checkout } = (await locateCheckout({ ...options, env })) ?? {};
    const hasDefinitions = checkout !== undefined && ENGINE_LINES[checkout.engine].addOn === 'asset-package';
    if (options.root !== undefined && checkout && !hasDefinitions)
      throw wrongLine('Linting against content', checkout);
    const { lintDefinitions } = await import('@carla/ue4-package');
    const paths = files.map((file) => absolute(file, options));
    return lintDefinitions(paths, {
      ...options,
      root: hasDefinitions ? checkout.root : undefined,
    });
  });
}
