import { lstatSync, readdirSync, realpathSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isFolder, listFolder } from '@carla/env-probe/internal';
import type { Checkout } from '@carla/report';
import { ENGINE_LINES, type EngineId } from '@carla/rules';
import { stateFolderOf } from '../state-folder.js';
import type { Candidate } from './choose.js';
import { recognise, type Entry, type Recognised } from './recognise.js';

/** A piece of output that was found. */
export interface Found extends Candidate {
  path: string;
}

/** A folder that builds write into, and how to tell their output from anything else in it. */
interface Place {
  folder: string;
  identify: (entry: Entry, siblings: ReadonlySet<string>) => Recognised | undefined;
}

const OUTPUT_FOLDERS: Record<EngineId, (root: string) => string[]> = {
  ue4: (root) => [join(root, 'Dist')],
  ue5: (root) => ['', ...listFolder(join(root, 'Build'))].map((tree) => join(root, 'Build', tree, 'Package')),
};
const OUR_LOG = /^\d{4}-\d\d-\d\dT[\d-]+Z\.log$/;
const COOKER_OUTPUT = ['Cooked', 'StagedBuilds'];

/** What earlier builds left, and the places that were passed over because a link leads to them. */
export function surveyOutput(checkout: Checkout): { found: Found[]; linked: string[] } {
  const [found, linked]: [Found[], string[]] = [[], []];
  for (const { folder, identify } of placesOf(checkout).filter((place) => isFolder(place.folder))) {
    if (realpathSync(folder) !== folder) {
      linked.push(folder);
      continue;
    }
    const siblings = new Set(listFolder(folder));
    for (const name of siblings) {
      const path = join(folder, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile() && !stats?.isDirectory()) continue;
      const known = identify(
        { name, children: stats.isDirectory() ? readdirSync(path) : undefined },
        siblings,
      );
      if (known) found.push({ ...known, path, modifiedMs: stats.mtimeMs });
    }
  }
  return { found, linked };
}

/** The bytes in a file, or in a folder's files. Links are not followed. */
export async function sizeOf(path: string, signal: AbortSignal | undefined): Promise<number> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  signal?.throwIfAborted();
  let total = 0;
  for (const name of await readdir(path)) total += await sizeOf(join(path, name), signal);
  return total;
}

function placesOf({ engine, root }: Checkout): Place[] {
  const packagesIn = (output: string): Place[] =>
    [output, join(output, 'StagedBuilds')].map((folder) => ({
      folder,
      identify(entry, siblings) {
        const known = recognise(engine, entry, siblings);
        // Two presets name their packages alike.
        return known && { ...known, build: join(output, known.build) };
      },
    }));
  return [
    ...OUTPUT_FOLDERS[engine](root).flatMap(packagesIn),
    {
      folder: join(root, ENGINE_LINES[engine].projectFolder, 'Saved'),
      identify: ({ name, children }) =>
        children && COOKER_OUTPUT.includes(name) ? { kind: 'cook', series: '/cook', build: '' } : undefined,
    },
    {
      folder: join(stateFolderOf(root), 'logs'),
      identify: ({ name, children }) =>
        !children && OUR_LOG.test(name) ? { kind: 'log', series: '/log', build: name } : undefined,
    },
  ];
}
