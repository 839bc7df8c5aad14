import { join } from 'node:path';
import { checkWindows, probeWindows } from '@carla/env-probe';
import type { Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import type { Ue58BuildOptions } from '../options.js';

const VISUAL_STUDIO_2022 = 17;

/** What the CMake targets need of a Windows machine. On any other system there is nothing to check. */
export async function checkPrerequisites(
  { checkout, content, engine, tree }: Facts,
  task: Pick<Ue58BuildOptions, 'env' | 'signal'>,
): Promise<Finding[]> {
  const machine = await probeWindows({ content: content.folder, engine: engine?.path }, task);
  if (machine === undefined) return [];
  return checkWindows(machine, {
    studios: [VISUAL_STUDIO_2022],
    isFirstBuild: tree.cache === undefined,
    make: false,
    sevenZip: false,
    links: true,
    cookedContent: join(checkout.project, 'Saved/Cooked/Windows/CarlaUnreal/Content'),
    // UE 5.8 can cook into its Zen store instead of loose files, so no path is certain to be written.
    cookedMaps: [],
  });
}
