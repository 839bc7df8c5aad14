import { PackagingError, type Depth, type TaskOptions } from '@carla/report';
import { attempt } from '../io/faults.js';
import { Progress } from '../io/progress.js';
import { isKeyNeeded } from '../unreal/aes.js';
import { emptyVerification, type Problem, type Verification } from '../unreal/container.js';
import type { FileView } from './file-view.js';
import { containerOf, whyUnlisted, type Mount } from './mount.js';
import { totalSize } from './read-order.js';

/** What is known about one container's soundness. */
export interface MountVerification extends Verification {
  path: string;
}

export const DEPTHS: readonly Depth[] = ['quick', 'structural', 'full'];

/** Checks every container of a view, in the order in which their data lies. */
export async function verifyMounts(
  view: FileView,
  depth: Depth,
  task: TaskOptions,
): Promise<MountVerification[]> {
  const total = depth === 'quick' ? 0 : totalSize(view.mounts.flatMap(({ dataFiles }) => dataFiles));
  const progress = new Progress(task, 'Checking containers', total);
  const position = ({ dataFiles }: Mount): number => dataFiles[0]?.position ?? 0;
  const results: MountVerification[] = [];
  for (const mount of view.mounts.toSorted((a, b) => position(a) - position(b))) {
    results.push({ ...(await verifyMount(mount, depth, progress)), path: mount.path });
  }
  progress.finish();
  return results.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The depth that every container reached. */
export function depthReached(results: readonly Verification[], asked: Depth): Depth {
  return DEPTHS.find((depth) => results.some((result) => result.depth === depth)) ?? asked;
}

async function verifyMount(mount: Mount, depth: Depth, progress: Progress): Promise<Verification> {
  const { container } = mount;
  const unlisted = whyUnlisted(mount);
  const needsKey = unlisted !== undefined && isKeyNeeded(unlisted);
  const noticed = [
    ...(unlisted === undefined || needsKey ? [] : [asProblem(unlisted, containerOf(mount)?.isNameless)]),
    ...(container instanceof PackagingError ? [] : container.problems),
  ];
  if (container instanceof PackagingError || noticed.some(({ severity }) => severity === 'damaged')) {
    return { ...emptyVerification('quick'), problems: noticed, needsKey };
  }
  const result = await attempt(() => container.verify(depth, progress));
  if (result instanceof PackagingError)
    return { ...emptyVerification('quick'), problems: [asProblem(result)] };
  return { ...result, problems: [...noticed, ...result.problems] };
}

function asProblem(error: PackagingError, isHarmless = false): Problem {
  return { severity: isHarmless ? 'suspect' : 'damaged', message: error.message, fix: error.fix };
}
