import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { briefList, counted, isAssetOrMap, isContainerFile } from '@carla/kit';
import { isInCarlaLayout, isWrittenByRunning, showsAddOn, withoutLevel } from './layout.js';
import type { OutputRecord } from './output-record.js';
import { isUnchanged, type StampedFile } from './stamps.js';

/** A file in a build's output that no build is known to have written as it is now. */
export interface UserFile {
  path: string;
  reason: 'add-on' | 'added' | 'changed';
}

/** Tells whether a build wrote a file that no record speaks for. */
export type LooksBuilt = (file: StampedFile) => boolean;

// CARLA copies these from the checkout, under the same names.
const COPIED_SCRIPT = /^PythonAPI\/(?!carla\/dist\/|python_api\.md$)/;

/** The files that deleting an output would lose for good. Whatever deletes or overwrites an output asks here first. */
export function findUserFiles(
  files: readonly StampedFile[],
  stored: OutputRecord | undefined,
  looksBuilt: LooksBuilt,
): UserFile[] {
  const record = stored && !isOutdated(stored, files) ? stored : undefined;
  return files.flatMap((file): UserFile[] => {
    const { path, changedMs } = file;
    if (isWrittenByRunning(path)) return [];
    if (showsAddOn(path)) return [{ path, reason: 'add-on' }];
    const recorded = record?.files.get(path);
    if (isUnchanged(file, recorded)) return [];
    const isUnrecorded = !record || changedMs >= (record.rebuildingSince ?? Infinity);
    return isUnrecorded && looksBuilt(file) ? [] : [{ path, reason: recorded ? 'changed' : 'added' }];
  });
}

/** Whether someone ran CARLA's build by hand after the record was made. That rewrites `VERSION` and cooked files. */
export function isOutdated(record: OutputRecord, files: readonly StampedFile[]): boolean {
  const cooked = files.filter(({ path }) => isContainerFile(path) || isAssetOrMap(path));
  const rewritten = cooked.filter(({ changedMs }) => changedMs > record.recordedAt);
  if (rewritten.length === 0) return false;
  const version = findVersionFile(files);
  return version ? !isUnchanged(version, record.files.get(version.path)) : rewritten.length === cooked.length;
}

export function findVersionFile(files: readonly StampedFile[]): StampedFile | undefined {
  return files.find(({ path }) => withoutLevel(path) === 'VERSION');
}

/** A stricter test than CARLA's layout alone: a script must also have its original in the checkout. */
export function builtFrom(root: string): LooksBuilt {
  return ({ path }) =>
    isInCarlaLayout(path) &&
    (!COPIED_SCRIPT.test(withoutLevel(path)) || existsSync(join(root, withoutLevel(path))));
}

/** Ends the sentence "The folder holds …". */
export function describeUserFiles(files: readonly UserFile[]): string {
  const others = files.filter(({ reason }) => reason !== 'add-on').map(({ path }) => path);
  return [
    ...(others.length < files.length ? ['an installed add-on'] : []),
    ...(others.length > 0
      ? [`${counted(others.length, 'file')} that someone added or changed (${briefList(others)})`]
      : []),
  ].join(' and ');
}
