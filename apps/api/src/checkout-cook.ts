import type { Cook } from '@carla/cook';
import { isUrl, shownAs } from '@carla/kit';
import type { ReadOptions } from '@carla/pak-inspector';
import { option, PackagingError, type Checkout, type Report } from '@carla/report';
import { absolute, pathOrUrl, requireCheckout, wrongLine, type CheckoutOptions } from './context.js';
import { Variables } from './settings/variables.js';
import { VARIABLE_NAMES } from './variable-names.js';

/** Options of the commands that ask about a package or about a checkout's cook. */
export interface CookOptions extends CheckoutOptions, ReadOptions {
  /** For a checkout: these maps, by name or package path, in place of those that it cooks. */
  maps?: readonly string[];
  /** For a UE4 checkout: `Carla` for the release, which is the default, and asset packages. */
  packages?: readonly string[];
  /** For a UE 5.8 checkout: the CMake preset whose scope counts. */
  preset?: string;
  /** For a checkout: the engine, without which references to its own assets are left out. */
  engine?: string;
}

type AskedFor = (checkout: Checkout, options: CookOptions, variables: Variables) => Promise<Cook>;

const ASKED_FOR: Record<Checkout['engine'], AskedFor> = {
  async ue4(checkout, options, variables) {
    if (options.preset !== undefined) throw wrongLine(`The choice of ${option('preset')}`, checkout);
    const names = VARIABLE_NAMES.ue4;
    return (await import('@carla/ue4-package')).ue4Cook(checkout.root, {
      maps: options.maps,
      signal: options.signal,
      packages: options.packages ?? variables.list(names.packages),
      engine: absolute(options.engine ?? variables.text(names.engine), options),
    });
  },
  async ue5(checkout, options, variables) {
    if (options.packages !== undefined) throw wrongLine(`The choice of ${option('packages')}`, checkout);
    const names = VARIABLE_NAMES.ue5;
    return (await import('@carla/ue58-package')).ue58Cook(checkout.root, {
      env: options.env ?? {},
      maps: options.maps ?? variables.list(names.maps),
      preset: options.preset ?? variables.text(names.preset),
      engine: absolute(options.engine ?? variables.text(names.engine), options),
    });
  },
};

const COOK_OPTIONS = ['maps', 'packages', 'preset'] as const;

/** The checkout that a path names, or else the path itself. Without a path, the current checkout. */
export async function packageOrCheckout(
  given: string | undefined,
  options: CookOptions,
): Promise<string | Checkout> {
  if (given === undefined) return (await requireCheckout(options)).checkout;
  const path = pathOrUrl(given, options);
  const checkout = isUrl(path) ? undefined : (await import('@carla/env-probe')).checkoutNamedBy(path);
  if (checkout !== undefined) return checkout;
  const unfit = COOK_OPTIONS.find((name) => options[name] !== undefined);
  if (unfit === undefined) return path;
  throw new PackagingError(
    'usage',
    `${shownAs(path)} is no checkout, and ${option(unfit)} is for a checkout only.`,
    {
      fix: 'Leave out either of them.',
    },
  );
}

/** Asks a question about what a checkout would cook, and notes the variables that chose the cook. */
export async function askAboutCook<Answer extends Report>(
  checkout: Checkout,
  options: CookOptions,
  ask: (library: typeof import('@carla/cook'), cook: Cook) => Promise<Answer>,
): Promise<Answer> {
  const variables = new Variables(options.env);
  const cook = await ASKED_FOR[checkout.engine](checkout, options, variables);
  const report = await ask(await import('@carla/cook'), cook);
  for (const [name, value] of Object.entries(variables.used))
    report.notes.push(`${name}=${value} was taken from the environment.`);
  return report;
}
