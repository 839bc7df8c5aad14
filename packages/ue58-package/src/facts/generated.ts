import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '@carla/kit';

/** What the generated build files hand to Unreal. Some revisions ignore the cache for these. */
export interface Generated {
  /** The command line that packages. */
  command: string | undefined;
  /** The folder of the DLSS SDK, or `disabled`. */
  dlss: string | undefined;
}

const BUILD_FILES = ['build.ninja', 'Unreal/CMakeFiles/carla-unreal-package.dir/build.make'];

export function readGenerated(buildFolder: string): Generated {
  const file = BUILD_FILES.map((name) => join(buildFolder, name)).find(isFile);
  const bytes = file === undefined ? Buffer.alloc(0) : readFileSync(file);
  const at = bytes.indexOf('BuildCookRun');
  const command = at < 0 ? undefined : bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, at);
  const [, quoted, plain] = /"DLSS_SDK=([^"]*)"|DLSS_SDK=(\S+)/.exec(command ?? '') ?? [];
  return { command, dlss: quoted ?? plain };
}
