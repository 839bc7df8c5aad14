import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PackagingError, type Checkout, type Environment } from '@carla/report';
import { option } from '@carla/report/internal';
import { isFile, isFolder } from '../files.js';

/** Where to look for a checkout. */
export interface CheckoutSearch {
  /** The checkout. It beats everything else. */
  root?: string;
  /** The folder to search upwards from, and to resolve relative paths against. */
  cwd?: string;
  env?: Environment;
}

const ROOT_VARIABLES = { ue4: 'CARLA_UE4_ROOT', ue5: 'CARLA_UE58_ROOT' } as const;

/**
 * Finds the checkout: `root`; else the one at or above `cwd`, unless its own line's variable names another;
 * else the one variable that is set.
 *
 * @returns the checkout, with the variable that named it, or undefined when nothing points at one
 */
export function findCheckout(search: CheckoutSearch): { checkout: Checkout; variable?: string } | undefined {
  const { root, cwd, env = {} } = search;
  if (root !== undefined) return { checkout: checkoutAt(resolve(cwd ?? '', root), option('root')) };

  const here = cwd === undefined ? undefined : checkoutAbove(cwd);
  const [line, rival] = (here ? [here.engine] : (['ue4', 'ue5'] as const)).filter(
    (engine) => env[ROOT_VARIABLES[engine]],
  );
  if (line === undefined) return here && { checkout: here };
  if (rival !== undefined) {
    throw new PackagingError('usage', 'CARLA_UE4_ROOT and CARLA_UE58_ROOT are both set.', {
      fix: `Choose one with ${option('root')}, or run from inside a checkout.`,
    });
  }

  const variable = ROOT_VARIABLES[line];
  const checkout = checkoutAt(resolve(cwd ?? '', env[variable] ?? ''), variable);
  if (checkout.engine !== line) {
    throw new PackagingError(
      'usage',
      `${variable} names ${checkout.root}, a checkout of the other engine line.`,
      {
        fix: `Set ${ROOT_VARIABLES[checkout.engine]} instead, or pass ${option('root')}.`,
      },
    );
  }
  return { checkout, variable };
}

function checkoutAt(folder: string, namedBy: string): Checkout {
  const checkout = recognise(folder);
  if (checkout) return checkout;
  const above = checkoutAbove(folder);
  const fix = above
    ? `Point it at ${above.root}.`
    : 'Point it at the folder that holds Unreal/CarlaUE4 or Unreal/CarlaUnreal.';
  throw existsSync(folder)
    ? new PackagingError('unknown-input', `${folder}, which ${namedBy} names, is not a CARLA checkout.`, {
        fix,
      })
    : new PackagingError('not-found', `${folder}, which ${namedBy} names, does not exist.`, { fix });
}

function checkoutAbove(folder: string): Checkout | undefined {
  const parent = dirname(folder);
  return recognise(folder) ?? (parent === folder ? undefined : checkoutAbove(parent));
}

// UE5 comes first: switching branches can leave the UE4 project folder behind.
function recognise(folder: string): Checkout | undefined {
  const has = (path: string): boolean => isFile(join(folder, path));
  const hasUe4Project = has('Unreal/CarlaUE4/CarlaUE4.uproject');
  // Early UE5 trees have no presets, and the earliest still call the project CarlaUE4.
  const isUe5 =
    (isFolder(join(folder, 'Unreal/CarlaUnreal')) && has('CMakePresets.json')) ||
    (has('Unreal/CMakeLists.txt') && hasUe4Project && !has('Util/BuildTools/Package.sh')) ||
    has('Unreal/CarlaUnreal/CarlaUnreal.uproject');
  if (!isUe5 && !hasUe4Project) return undefined;
  return { engine: isUe5 ? 'ue5' : 'ue4', root: realpathSync(folder) };
}
