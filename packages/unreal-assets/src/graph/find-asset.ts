import { basename } from 'node:path/posix';
import { briefList, counted, nearNames } from '@carla/kit';
import { PackagingError } from '@carla/report';
import type { AssetGraph } from './graph.js';

/** What follows the package's name in one of its files, or in the path of its main object. */
const FILE_ENDING = /(?:\.[mo])?\.(?:uasset|umap|uexp|ubulk|uptnl)$/i;
const OBJECT_ENDING = /(?<=(?:^|\/)([^/.]+))\.\1(?:_C)?$/i;

/** The package path in that of a file or object, also as the editor copies it: `Class'/Game/X.X'`. */
function withoutEnding(written: string): string {
  const path = /'(.+)'$/.exec(written)?.[1] ?? written;
  return path.replace(FILE_ENDING, '').replace(OBJECT_ENDING, '');
}

/** What a file's path may stand for: the folder above `Content` is a plug-in or the engine, or else the project. */
function packagePathsOf(file: string): string[] {
  const steps = file.split('/');
  return steps.flatMap((step, at) => {
    const rest = steps.slice(at + 1).join('/');
    return /^Content$/i.test(step) ? [`/${steps[at - 1] ?? 'Game'}/${rest}`, `/Game/${rest}`] : [];
  });
}

/**
 * The package path that someone means by a package path, a file, a name or the end of a path. An asset that is
 * only referred to is found too.
 *
 * @param source.isComplete false gives an unknown asset back as written, since the source may yet hold it
 */
export function findAsset(
  graph: AssetGraph,
  written: string,
  { where, isComplete = true }: { where: string; isComplete?: boolean },
): string {
  const wanted = withoutEnding(written.trim().replaceAll('\\', '/'));
  const [exact] = [wanted, ...packagePathsOf(wanted)].flatMap((path) => graph.get(path) ?? []);
  if (exact !== undefined) return exact.path;

  const ending = `/${wanted.replace(/^\.?\//, '')}`.toLowerCase();
  const hasEnding = (path: string): boolean => path.slice(-ending.length).toLowerCase() === ending;
  const assets = graph.assets();
  const present = assets.filter(hasEnding);
  const [only, ...others] = present.length > 0 ? present : graph.missing().filter(hasEnding);
  if (only !== undefined && others.length === 0) return only;
  if (only !== undefined) {
    throw new PackagingError('usage', `${counted(others.length + 1, 'asset')} are called ${wanted}.`, {
      fix: `Give the package path of one: ${briefList([only, ...others].sort(), 10)}.`,
    });
  }
  if (!isComplete) return wanted;

  const near = nearNames(
    basename(wanted),
    assets.map((path) => basename(path)),
  ).flatMap((name) => assets.filter((path) => path.endsWith(`/${name}`)));
  throw new PackagingError('not-found', `${where} holds no asset ${written}.`, {
    fix:
      near.length > 0
        ? `Did you mean ${near.slice(0, 3).join(' or ')}?`
        : 'Give a package path such as /Game/Carla/Maps/Town01, a .uasset or .umap file, or the name of one.',
  });
}
