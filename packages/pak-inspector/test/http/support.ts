import { dirname } from 'node:path';
import { noise, serveFolder, tarFolder, zipFolder, type ServeOptions } from '@carla/fixtures';
import { onTestFinished } from 'vitest';
import { scratch, ue4 } from '../support.js';

export const QUICK = { http: { backOffSeconds: 0.001, retries: 2 } };

/** Serves the folder that holds a file, for the length of a test. */
export async function serve(file: string, options?: ServeOptions) {
  const server = await serveFolder(dirname(file), options);
  onTestFinished(() => server.close());
  return server;
}

/** A sound UE4 release with a file of this size, as `CARLA.tar.gz` or `CARLA.zip`. */
export async function releaseArchive(ending = '.tar.gz', size = 300_000) {
  const folder = await ue4({ files: { 'HDMaps/Town01.pcd': noise(size, 'points') } });
  return (ending === '.zip' ? zipFolder : tarFolder)(folder, scratch(`CARLA${ending}`));
}
