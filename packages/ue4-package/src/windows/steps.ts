import type { BuildPlan } from '@carla/report';
import { make } from '../build/make-step.js';
import type { Request } from '../build/request.js';
import { removal } from '../build/stale-output.js';
import type { Facts } from '../facts/gather.js';
import { buildsRelease } from './outputs.js';

/** The calls of make. `--packages` turns the release off, so the release has a call of its own. */
export function batchSteps(facts: Facts, request: Request): BuildPlan['steps'] {
  const { assetPackages, targetArchive, buildArgs } = request;
  const shared = [(!request.zip || request.fastArchive) && '--no-zip', ...buildArgs];
  // The release compiles the editor. Asset packages are cooked with whatever editor is there.
  const first = buildsRelease(request)
    ? make(facts, request, 'package', [`--config=${request.config}`, ...shared])
    : make(facts, request, 'CarlaUE4Editor', buildArgs);
  const runs = targetArchive === undefined ? assetPackages.map((name) => [name]) : [assetPackages];
  return [
    first,
    ...runs.flatMap((names) => [
      // When the editor fails, Package.bat goes on with the lists of the package before.
      ...removal(facts.layout.cookLists),
      make(facts, request, 'package', [
        ...shared,
        targetArchive !== undefined && `--target-archive=${targetArchive}`,
        // Anywhere but last, the final name would keep a space.
        `--packages=${names.join(',')}`,
      ]),
    ]),
  ];
}
