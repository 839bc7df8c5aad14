import { basename, dirname, join } from 'node:path';
import { isFolder, listFolder } from '@carla/kit';
import type { InspectOptions } from '@carla/pak-inspector';
import { probeUe58Checkout } from './facts/checkout.js';

/** What a UE 5.8 checkout says that one of its packages should hold, as options for `inspect`. */
export function ue58Expectations(root: string, packagePath: string): InspectOptions {
  const { project, findsMapsInRegistry } = probeUe58Checkout(root);
  const profiles = listFolder(join(project, 'Content/Carla/Config/PostProcess'));
  const stagedCopy = join(dirname(packagePath), 'StagedBuilds', basename(packagePath));
  return {
    expectProfiles: profiles.filter((name) => /\.json$/i.test(name)),
    switchesMaps: findsMapsInRegistry,
    ...(isFolder(stagedCopy) && { stagedCopy }),
  };
}
