import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { isContainerFile, isMapFile } from '@carla/kit';
import { fail, pass, type Finding, type PlannedArtifact } from '@carla/report';
import { buildAfresh } from '../advice.js';
import { filesAt } from './paths.js';

function fixFor(kind: PlannedArtifact['kind']): string {
  return `Read the log for an error that did not stop the build, then ${buildAfresh(kind)}.`;
}

/** Whether a file changed after a moment. Copies can keep a modification time, but never a change time. */
export function changedSince(path: string, moment: number): boolean {
  return statSync(path).ctimeMs >= moment;
}

/** `artifact`: this run wrote the archive or folder at `path`. */
export function checkWritten(path: string, kind: PlannedArtifact['kind'], startedAt: number): Finding {
  if (!existsSync(path))
    return fail('artifact', `The build reported success but did not write ${path}`, fixFor(kind), path);

  const files = filesAt(path);
  // CARLA rewrites VERSION and the Python API even when the cook wrote nothing, so those prove nothing.
  const cooked = kind === 'release' ? files.filter((file) => isContainerFile(file) || isMapFile(file)) : [];
  const witnesses = cooked.length > 0 ? cooked : files;
  if (!witnesses.some((file) => changedSince(file, startedAt))) {
    const reason = files.length === 0 ? 'is empty' : 'is left from an earlier run';
    return fail('artifact', `The build reported success, but ${path} ${reason}`, fixFor(kind), path);
  }
  return pass('artifact', `This run wrote ${path}`, path);
}

/** `container-integrity`: this run rewrote each container whole. A stale `.pak` is sound in itself. */
export function checkContainersWritten(path: string, startedAt: number): Finding[] {
  const files = filesAt(path).filter(isContainerFile);
  const stem = (file: string): string => file.slice(0, file.lastIndexOf('.'));
  const rewritten = new Set(files.filter((file) => changedSince(file, startedAt)).map(stem));
  return files
    .filter((file) => !changedSince(file, startedAt) && rewritten.has(stem(file)))
    .map((file) =>
      fail(
        'container-integrity',
        `${basename(file)} is left from an earlier run, beside the rest of its container from this one`,
        fixFor('release'),
        file,
      ),
    );
}
