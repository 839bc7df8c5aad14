import { createReadStream } from 'node:fs';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { isFile } from '@carla/kit';
import { isSystemError, warn, type Finding } from '@carla/report';
import { changedSince } from './freshness.js';

/** `artifact`: this run wrote the release metadata, whole. The package itself works without it. */
export async function checkReleaseMetadata(path: string, startedAt: number): Promise<Finding[]> {
  const problem = (reason: string): Finding[] => [
    warn(
      'artifact',
      `The release metadata ${reason}, so no content pack can be built for this package`,
      'Read the log after PACKAGE BASE RELEASE METADATA, then build again.',
      path,
    ),
  ];
  if (!isFile(path) || !changedSince(path, startedAt)) return problem('was not written');
  try {
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    await pipeline(createReadStream(path), createGunzip(), nowhere);
    return [];
  } catch (error) {
    if (isSystemError(error)) throw error;
    return problem('is damaged');
  }
}
