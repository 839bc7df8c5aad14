import { Progress } from '@carla/kit';
import { withTypedErrors, type TaskOptions } from '@carla/report';
import { AssetReader } from './asset-reader.js';
import { judgeReferences, type ReferenceVerdict } from './judge.js';
import { Mounts, type ContentSource } from './mounts.js';
import type { AssetFile } from './package-folder.js';
import { problemsOf, type Problem } from './problems.js';
import type { CookRoots } from './roots.js';
import { assetsIn, walkCook } from './walk.js';

/** The `references` check: reads the header of everything that a build's cooks would load. */
export function checkReferences(
  source: ContentSource,
  cooks: readonly CookRoots[],
  task: TaskOptions = {},
): Promise<ReferenceVerdict> {
  return withTypedErrors(task.signal, async () => {
    const mounts = new Mounts(source);
    const reader = new AssetReader(source);
    const reached = new Set<AssetFile>();
    const harmless = new Set<string>();
    const unseenRoots = new Set<string>();
    const problems = new Map<string, Problem>();
    const add = (problem: Problem): void => {
      const key = `${problem.kind} ${problem.path.toLowerCase()}`;
      if (!problems.has(key)) problems.set(key, problem);
    };

    for (const cook of cooks) {
      const walk = await walkCook(mounts, reader, cook, task);
      problemsOf(mounts, cook, walk).forEach(add);
      for (const asset of walk.loader.loaded) reached.add(asset);
      for (const path of walk.loader.harmless) harmless.add(path);
      for (const root of walk.loader.unseenRoots) unseenRoots.add(root);
    }
    const others = (await assetsIn(mounts.own, task.signal)).filter((asset) => !reached.has(asset));
    (await findNewer(others, reader, task)).forEach(add);

    // The report shows a few of each kind, and the log has them all.
    for (const { kind, path, predicate } of problems.values())
      task.logger?.debug({ kind }, `${path} ${predicate}`);
    return judgeReferences({
      assets: reached.size,
      problems: [...problems.values()],
      harmless: harmless.size,
      unseenRoots: [...unseenRoots].sort(),
    });
  });
}

/** The editor's scan of the project logs an error for an asset that is too new, wherever it lies. */
async function findNewer(assets: AssetFile[], reader: AssetReader, task: TaskOptions): Promise<Problem[]> {
  const newer: Problem[] = [];
  const predicate = 'was saved by a newer engine, though no reference to it was found';
  const progress = new Progress(task, 'Checking other assets', assets.length, 'items');
  for (const { path, file } of assets) {
    if (reader.isNewerThanEngine(file))
      newer.push({ kind: 'newer-unreached', path, file, predicate, chain: () => [] });
    await progress.advance(1);
  }
  return newer;
}
