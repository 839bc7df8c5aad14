import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFile, isFolder, isSamePlace } from '@carla/kit';
import { option, PackagingError, type Checkout, type Environment } from '@carla/report';
import { ALL_ENGINE_LINES, ENGINE_LINES, type EngineLine } from '@carla/rules';

/** Where to look for a checkout. */
export interface CheckoutSearch {
  /** The checkout. It beats everything else. */
  root?: string;
  /** The folder to search upwards from, and to resolve relative paths against. */
  cwd?: string;
  env?: Environment;
}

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
  const [line, rival] = (here ? [ENGINE_LINES[here.engine]] : ALL_ENGINE_LINES).filter(
    ({ rootVariable }) => env[rootVariable],
  );
  if (line === undefined) return here && { checkout: here };
  if (rival !== undefined) {
    throw new PackagingError('usage', `${line.rootVariable} and ${rival.rootVariable} are both set.`, {
      fix: `Choose one with ${option('root')}, or run from inside a checkout.`,
    });
  }

  const variable = line.rootVariable;
  const checkout = checkoutAt(resolve(cwd ?? '', env[variable] ?? ''), variable);
  if (checkout.engine !== line.id) {
    throw new PackagingError(
      'usage',
      `${variable} names ${checkout.root}, a checkout of the other engine line.`,
      {
        fix: `Set ${ENGINE_LINES[checkout.engine].rootVariable} instead, or pass ${option('root')}.`,
      },
    );
  }
  return { checkout, variable };
}

/** The checkout that a path stands for, when the path is its root, its project or its `Content` folder. */
export function checkoutNamedBy(path: string): Checkout | undefined {
  const checkout = checkoutAbove(path);
  if (checkout === undefined) return undefined;
  const project = join(checkout.root, ENGINE_LINES[checkout.engine].projectFolder);
  const folders = [checkout.root, project, join(project, 'Content')];
  return folders.some((folder) => isSamePlace(folder, path)) ? checkout : undefined;
}

function checkoutAt(folder: string, namedBy: string): Checkout {
  const checkout = recognise(folder);
  if (checkout) return checkout;
  const above = checkoutAbove(folder);
  const fix = above
    ? `Point it at ${above.root}.`
    : `Point it at the folder that holds ${ALL_ENGINE_LINES.map(({ projectFolder }) => projectFolder).join(' or ')}.`;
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

function recognise(folder: string): Checkout | undefined {
  const line = lineOf(folder);
  return line && { engine: line.id, root: realpathSync(folder) };
}

// UE5 comes first: switching branches can leave the UE4 project folder behind.
function lineOf(folder: string): EngineLine | undefined {
  const { ue4, ue5 } = ENGINE_LINES;
  const has = (path: string): boolean => isFile(join(folder, path));
  const hasProject = ({ projectFolder, project }: EngineLine): boolean =>
    has(`${projectFolder}/${project}.uproject`);
  if (hasProject(ue5) || (has('CMakePresets.json') && isFolder(join(folder, ue5.projectFolder)))) return ue5;
  if (!hasProject(ue4)) return undefined;
  // The earliest UE5 trees build with CMake, and still call the project CarlaUE4.
  return has('Unreal/CMakeLists.txt') && !has('Util/BuildTools/Package.sh') ? ue5 : ue4;
}
