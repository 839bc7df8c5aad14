import { lstatSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { isFolder, listFolder, Progress, walkFiles } from '@carla/kit';
import type { Checkout, CleanReport } from '@carla/report';
import { ENGINE_LINES, PLATFORMS, type EngineId } from '@carla/rules';
import { stateFolderOf } from '../state-folder.js';
import type { Candidate } from './choose.js';
import { recognise, type Entry, type Recognised } from './recognise.js';
import { whyLeftAlone, type VetOptions } from './vet.js';

/** A piece of output that was found. */
export interface Found extends Candidate {
  path: string;
}

/** A folder that builds write into, and how to tell their output from anything else in it. */
interface Place {
  folder: string;
  identify: (entry: Entry, siblings: ReadonlySet<string>) => Recognised | undefined;
  /** Whether the folder is for packages alone, so that anything else in it is worth a mention. */
  holdsPackages?: boolean;
}

/** What lies in the places where builds write. */
export interface Survey {
  /** What builds wrote, unchanged since. */
  found: Found[];
  leftAlone: CleanReport['leftAlone'];
  /** The places that were passed over because a link leads to them. */
  linked: string[];
}

const OUTPUT_FOLDERS: Record<EngineId, (root: string) => string[]> = {
  ue4: (root) => [join(root, PLATFORMS[HOST_PLATFORM].ue4Output)],
  ue5: (root) => ['', ...listFolder(join(root, 'Build'))].map((tree) => join(root, 'Build', tree, 'Package')),
};
const OUR_LOG = /^\d{4}-\d\d-\d\dT[\d-]+Z\.log$/;
const ENGINE_STAGING = 'StagedBuilds';
const COOKER_OUTPUT = ['Cooked', ENGINE_STAGING];

/** Tells what earlier builds left in a checkout from all that has to stay. */
export async function surveyOutput(checkout: Checkout, options: VetOptions): Promise<Survey> {
  const { found, leftAlone, linked } = surveyNames(checkout);
  const reasons = await whyLeftAlone(checkout, found, options);
  return {
    found: found.filter((piece) => !reasons.has(piece)),
    leftAlone: [...[...reasons].map(([{ path }, reason]) => ({ path, reason })), ...leftAlone],
    linked,
  };
}

function surveyNames(checkout: Checkout): Survey {
  const survey: Survey = { found: [], leftAlone: [], linked: [] };
  for (const { folder, identify, holdsPackages } of placesOf(checkout)) {
    if (!isFolder(folder)) continue;
    if (realpathSync(folder) !== folder) {
      survey.linked.push(folder);
      continue;
    }
    const siblings = new Set(listFolder(folder));
    for (const name of siblings) {
      const path = join(folder, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats) continue;
      const children = stats.isDirectory() ? readdirSync(path) : undefined;
      const known = stats.isFile() || children ? identify({ name, children }, siblings) : undefined;
      if (known) survey.found.push({ ...known, path, modifiedMs: stats.mtimeMs });
      else if (holdsPackages && name !== ENGINE_STAGING)
        survey.leftAlone.push({ path, reason: whyUnknown(name, stats.isSymbolicLink()) });
    }
  }
  return survey;
}

function whyUnknown(name: string, isLink: boolean): string {
  if (isLink) return 'it is a link';
  return name.endsWith('release-metadata.tar.gz')
    ? 'content packs are built against it'
    : 'it is not a package as builds write them';
}

/** The bytes in a file, or in a folder's files. Links are not followed. */
export async function sizeOf(path: string, signal: AbortSignal | undefined): Promise<number> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  signal?.throwIfAborted();
  const progress = new Progress({ signal });
  let total = 0;
  for (const [, { size }] of walkFiles(path)) {
    total += size;
    await progress.advance();
  }
  return total;
}

function placesOf({ engine, root }: Checkout): Place[] {
  const packagesIn = (output: string): Place[] =>
    [output, join(output, ENGINE_STAGING)].map((folder) => ({
      folder,
      holdsPackages: true,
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
