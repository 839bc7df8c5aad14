import { PackagingError } from '@carla/report';
import { ENGINE_LINES, type EngineId } from '@carla/rules';
import { absolute, locateCheckout, pathOrUrl, type CheckoutOptions } from './context.js';

const PACKAGES_OF: Record<EngineId, { list: (root: string) => Promise<string[]>; followsPkg: boolean }> = {
  ue4: {
    list: async (root) => (await import('@carla/ue4-package')).listUe4Packages(root),
    followsPkg: false,
  },
  ue5: {
    list: async (root) => (await import('@carla/ue58-package')).listUe58Packages(root),
    followsPkg: true,
  },
};

/**
 * The package to use: the one given, else `PKG`, else the checkout's newest.
 *
 * @param runnable only a release folder will do
 * @returns its path, and a note that says how it was chosen when none was given
 */
export async function choosePackage(
  given: string | undefined,
  options: CheckoutOptions,
  runnable: boolean,
): Promise<{ path: string; notes: string[] }> {
  if (given !== undefined) return { path: (runnable ? absolute : pathOrUrl)(given, options), notes: [] };
  const named = options.env?.PKG;
  // PKG belongs to UE 5.8, so only a UE4 checkout that the user stands in or names sets it aside.
  const { checkout } = (await locateCheckout(named ? { ...options, env: {} } : options)) ?? {};
  if (named && (checkout === undefined || PACKAGES_OF[checkout.engine].followsPkg)) {
    return {
      path: absolute(named, options),
      notes: ['No path was given, so this is the package that PKG names.'],
    };
  }
  if (!checkout) {
    throw new PackagingError(
      'not-found',
      'No package was named, and there is no CARLA checkout to look in.',
      {
        fix: 'Give the path of a package, or run from inside a checkout.',
      },
    );
  }

  const line = ENGINE_LINES[checkout.engine];
  const all = await PACKAGES_OF[line.id].list(checkout.root);
  const { path, archive } = (await import('@carla/build-runner')).newestPackage(checkout, all, runnable);
  const note = `No path was given, so this is the newest package of the ${line.label} checkout ${checkout.root}.`;
  const unread = archive === undefined ? '' : ` Its archive was not read; for that, inspect ${archive}`;
  return { path, notes: [note + unread] };
}
