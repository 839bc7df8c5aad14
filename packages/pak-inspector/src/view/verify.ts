import { Progress } from '@carla/kit';
import { PackagingError, type Depth, type TaskOptions } from '@carla/report';
import { attempt } from '../io/faults.js';
import { isKeyNeeded } from '../unreal/aes.js';
import { isOodle } from '../unreal/codecs.js';
import {
  emptyVerification,
  settled,
  type Problem,
  type Verification,
  type Verifying,
  type VerifyJob,
} from '../unreal/container.js';
import { processOf } from '../unreal/decoder-process.js';
import { HashThreads } from '../unreal/hash-threads.js';
import { IoStore } from '../unreal/iostore/io-store.js';
import { problemOf } from '../unreal/problem.js';
import type { FileView } from './file-view.js';
import { containerOf, whyUnlisted, type Mount } from './mount.js';
import { totalSize } from './read-order.js';

/** What is known about one container's soundness. */
export interface MountVerification extends Verification {
  path: string;
}

interface MountCheck {
  mount: Mount;
  /** The problems that were found when the container was opened. */
  noticed: Problem[];
  verifying: Verifying;
}

export const DEPTHS: readonly Depth[] = ['quick', 'structural', 'full'];

/** The threads for {@link verifyMounts}, which start at once. Whoever does not go on to that must close them. */
export function startHashThreads(view: FileView, depth: Depth): HashThreads {
  const stores = view.mounts.flatMap(({ container }) => (container instanceof IoStore ? container : []));
  const withOodle = stores.find(({ extents }) => [...extents.methods].some(isOodle));
  const threads = new HashThreads(
    depth === 'full' ? dataSize(view) : 0,
    processOf(withOodle?.access.decoder),
  );
  threads.start();
  return threads;
}

/** Checks every container of a view, in the order in which their data lies. */
export async function verifyMounts(
  view: FileView,
  depth: Depth,
  task: TaskOptions,
  threads = startHashThreads(view, depth),
): Promise<MountVerification[]> {
  const progress = new Progress(task, 'Checking containers', depth === 'quick' ? 0 : dataSize(view));
  try {
    const checks: MountCheck[] = [];
    for (const mount of view.mounts.toSorted(
      (a, b) => (a.dataFiles[0]?.position ?? 0) - (b.dataFiles[0]?.position ?? 0),
    ))
      checks.push(await startCheck(mount, { depth, progress, threads }));
    const steps = checks.flatMap((check) =>
      check.mount.dataFiles.map(({ position }, number) => ({ check, number, position })),
    );
    for (const { check, number } of steps.sort((a, b) => a.position - b.position)) {
      const error = await attempt(() => check.verifying.checkDataFile(number));
      if (error instanceof PackagingError) check.verifying = failedCheck(error);
    }
    progress.finish();
    return checks
      .map(({ mount, noticed, verifying }) => {
        const result = verifying.finish();
        return { ...result, problems: [...noticed, ...result.problems], path: mount.path };
      })
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  } finally {
    await threads.close();
  }
}

/** The depth that every container reached. */
export function depthReached(results: readonly Verification[], asked: Depth): Depth {
  return DEPTHS.find((depth) => results.some((result) => result.depth === depth)) ?? asked;
}

function dataSize({ mounts }: FileView): number {
  return totalSize(mounts.flatMap(({ dataFiles }) => dataFiles));
}

async function startCheck(mount: Mount, job: VerifyJob): Promise<MountCheck> {
  const { container } = mount;
  const unlisted = whyUnlisted(mount);
  const needsKey = unlisted !== undefined && isKeyNeeded(unlisted);
  const noticed = [...(containerOf(mount)?.problems ?? [])];
  if (unlisted !== undefined && !needsKey) {
    const problem = problemOf(unlisted);
    // A container that was written without names can still be verified.
    noticed.unshift(containerOf(mount)?.isNameless ? { ...problem, severity: 'suspect' } : problem);
  }
  // With a wrong key, every block would look damaged.
  const isKeyWrong = unlisted?.code === 'encrypted' && !needsKey;
  if (
    container instanceof PackagingError ||
    isKeyWrong ||
    noticed.some(({ severity }) => severity === 'damaged')
  ) {
    return { mount, noticed, verifying: settled({ ...emptyVerification('quick'), needsKey }) };
  }
  const started = await attempt(() => container.verify(job));
  return { mount, noticed, verifying: started instanceof PackagingError ? failedCheck(started) : started };
}

function failedCheck(error: PackagingError): Verifying {
  return settled({ ...emptyVerification('quick'), problems: [problemOf(error)] });
}
