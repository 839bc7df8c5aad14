import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { briefList } from '@carla/env-probe';
import { fail, pass, type Finding, type PlannedArtifact } from '@carla/report';
import { filesAt } from './paths.js';

const CONTAINER = /\.(pak|utoc|ucas)$/;
const FIX = 'Read the log for an error that did not stop the build, then build again with --clean.';

/** Whether a file changed after a moment. Copies can keep a modification time, but never a change time. */
export function changedSince(path: string, moment: number): boolean {
  return statSync(path).ctimeMs >= moment;
}

/** `artifact`: this run wrote the archive or folder at `path`. */
export function checkWritten(path: string, kind: PlannedArtifact['kind'], startedAt: number): Finding {
  if (!existsSync(path))
    return fail('artifact', `The build reported success but did not write ${path}`, FIX, path);

  const files = filesAt(path);
  // CARLA rewrites VERSION and the Python API even when the cook wrote nothing, so those prove nothing.
  const cooked =
    kind === 'release' ? files.filter((file) => CONTAINER.test(file) || file.endsWith('.umap')) : [];
  const witnesses = cooked.length > 0 ? cooked : files;
  const fresh = new Set(witnesses.filter((file) => changedSince(file, startedAt)));
  if (fresh.size === 0) {
    const reason = files.length === 0 ? 'is empty' : 'is left from an earlier run';
    return fail('artifact', `The build reported success, but ${path} ${reason}`, FIX, path);
  }

  const rewritten = new Set([...fresh].map((file) => file.replace(CONTAINER, '')));
  const stale = cooked.filter((file) => !fresh.has(file) && rewritten.has(file.replace(CONTAINER, '')));
  if (stale.length > 0) {
    const names = briefList(stale.map((file) => basename(file)));
    return fail(
      'artifact',
      `${names} is left from an earlier run, beside the rest of its container from this one`,
      FIX,
      stale[0],
    );
  }
  return pass('artifact', `This run wrote ${path}`, path);
}
