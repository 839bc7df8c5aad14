import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { mayAccess } from '@carla/kit';
import { PackagingError, type TaskOptions } from '@carla/report';
import { ADD_ON_RECORD, isAddOnState, UNFINISHED_FOLDER } from '@carla/rules';
import { applyChange, foldersOf, type Change } from '../journal/journal.js';
import { toRecord, union, type AddOn, type Installed } from '../record/installed.js';
import { SAVED_FOLDER, type RecordedLayer } from '../record/record.js';
import { EDITED_FOLDER, nextEditedFolder, type KeptFile } from '../release/edited.js';
import {
  lookAt,
  surveyFiles,
  surveyFolders,
  withParents,
  type FileState,
  type Obstacle,
} from '../release/survey.js';
import { groupByAsset } from './assets.js';
import { locationOf, Stack } from './stack.js';

const STAGED_RECORD = `${UNFINISHED_FOLDER}/installed.json`;

/** The part of a release that a job will change. The job edits the stacks in memory, and `settle` makes a plan of it. */
export interface Draft {
  root: string;
  installed: Installed;
  stacks: Map<string, Stack>;
  /** The files of the stacks as they were found. */
  states: ReadonlyMap<string, FileState>;
  /** The folders that do not exist yet. */
  absent: string[];
  obstacles: Obstacle[];
}

/** A change, ready to be checked and made. */
export interface Plan {
  root: string;
  change: Change;
  /** The text of the new record. Undefined when there will be nothing left to record. */
  record: string | undefined;
  /** What each file's layers will be. */
  files: Installed['files'];
  /** The files that the user changed and that leave their place, with the rest of their assets. */
  setAside: KeptFile[];
  states: Draft['states'];
  obstacles: Obstacle[];
}

/**
 * Reads the present state of some files and folders.
 *
 * @param files each path, with the sizes of the arriving files. A file of any other size differs, and is not hashed.
 */
export async function openDraft(
  root: string,
  installed: Installed,
  files: ReadonlyMap<string, readonly number[]>,
  folders: readonly string[],
  task: TaskOptions,
): Promise<Draft> {
  const paths = [...files.keys()].sort();
  const layersOf = (path: string): RecordedLayer[] => installed.files.get(path) ?? [];
  const parents = paths.map((path) => posix.dirname(path));
  const { absent, obstacles } = surveyFolders(root, [...folders, ...parents, SAVED_FOLDER, EDITED_FOLDER]);
  if (obstacles.length > 0)
    return { root, installed, stacks: new Map(), states: new Map(), absent, obstacles };

  const survey = await surveyFiles(
    root,
    new Set(paths.flatMap((path) => [path, ...layersOf(path).map((layer) => locationOf(path, layer))])),
    (path, size) => installed.files.has(path) || (files.get(path)?.includes(size) ?? true),
    task,
  );
  const stacks = new Map(paths.map((path) => [path, new Stack(path, layersOf(path), survey.states)]));
  const lost = paths.flatMap((path) =>
    layersOf(path)
      .filter((layer) => layer.savedAs !== null && !survey.states.has(locationOf(path, layer)))
      .map((layer) => ({
        path: locationOf(path, layer),
        problem: `is gone: it held what ${path} has to go back to`,
        fix: `Copy that file there from ${layer.owners[0] ?? 'a freshly extracted release'}.`,
      })),
  );
  return {
    root,
    installed,
    stacks,
    states: survey.states,
    absent,
    obstacles: [...survey.obstacles, ...lost],
  };
}

/**
 * Turns a draft into the steps that carry it out.
 *
 * @param addons all that will be installed afterwards
 */
export function settle(draft: Draft, addons: AddOn[], job: string): Plan {
  const { root, installed, stacks } = draft;
  const files = new Map(installed.files);
  const moves: Change['moves'] = [];
  const setAside: KeptFile[] = [];
  const asideFolder = nextEditedFolder(root);
  for (const group of groupByAsset(stacks.values())) {
    const isEdited = group.some(({ dropsEdit }) => dropsEdit);
    for (const stack of group) {
      const settled = stack.settle(isEdited ? asideFolder : undefined);
      files.set(stack.path, settled.layers);
      moves.push(...settled.moves);
      setAside.push(...settled.keptAt.map((keptAt) => ({ path: stack.path, keptAt })));
    }
  }
  const record = toRecord({ addons, files });
  if (lookAt(root, ADD_ON_RECORD)) moves.push({ from: ADD_ON_RECORD, to: `${STAGED_RECORD}.old` });
  if (record) moves.push({ from: STAGED_RECORD, to: ADD_ON_RECORD });

  const wanted = new Set(addons.flatMap(({ folders }) => folders));
  const entered = moves.map(({ to }) => posix.dirname(to)).filter((folder) => folder !== UNFINISHED_FOLDER);
  const absent = new Set(draft.absent);
  const asideFolders = withParents(entered.filter((folder) => folder.startsWith(asideFolder)));
  const change: Change = {
    job,
    newFolders: union(
      [...wanted, ...entered].filter((folder) => absent.has(folder)),
      asideFolders.filter((folder) => folder.startsWith(EDITED_FOLDER) && !lookAt(root, folder)),
    ),
    moves,
    oldFolders: union(installed.addons.flatMap(({ folders }) => folders))
      .filter((folder) => !wanted.has(folder) && !absent.has(folder))
      .reverse(),
  };
  return {
    root,
    change,
    record: record && `${JSON.stringify(record)}\n`,
    files,
    setAside,
    states: draft.states,
    obstacles: [...draft.obstacles, ...unwritable(root, foldersOf(change))],
  };
}

/** A release that is read-only is named once, not folder by folder. */
function unwritable(root: string, folders: readonly string[]): Obstacle[] {
  const paths = mayAccess(root, 'write')
    ? folders.filter((folder) => lookAt(root, folder) && !mayAccess(join(root, folder), 'write'))
    : [root];
  const fix = 'Change its owner or permissions, or use a copy of the release on a writable disk.';
  return paths.map((path) => ({ path, problem: 'cannot be written', fix }));
}

/** @param unpack writes the files that the plan takes from the journal's folder */
export function carryOut(plan: Plan, task: TaskOptions, unpack?: () => Promise<void>): Promise<void> {
  const { root, change, record } = plan;
  const stage = async (): Promise<void> => {
    await unpack?.();
    if (record !== undefined) writeFileSync(join(root, STAGED_RECORD), record);
    assertAsFound(plan);
  };
  return applyChange(root, change, stage, task);
}

/** Unpacking can take minutes, and a file that the user saves meanwhile must not be replaced unseen. */
function assertAsFound({ root, change, states }: Plan): void {
  const paths = change.moves.flatMap(({ from, to }) => [from, to]).filter((path) => !isAddOnState(path));
  const changed = paths.find((path) => lookAt(root, path)?.mtimeMs !== states.get(path)?.modifiedMs);
  if (changed === undefined) return;
  throw new PackagingError('io', `${changed} was changed during the ${change.job}, which was taken back.`, {
    fix: 'Run it again.',
  });
}
