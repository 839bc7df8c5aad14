import type { CommandStep } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import type { Facts } from '../facts/gather.js';
import type { Scripts } from '../facts/scripts.js';
import type { Request } from './request.js';

/**
 * The packages of each `make package` call. Without a target archive, a Package.sh that cooks tagged materials
 * puts those of all packages into the last one's archive, so there each package gets a call of its own.
 */
export function packagesByRun(
  { cooksTaggedMaterials }: Scripts,
  { packages, targetArchive }: Request,
): string[][] {
  return cooksTaggedMaterials && targetArchive === undefined ? packages.map((name) => [name]) : [packages];
}

/** The `make package` calls. Every word in `ARGS` has been checked to be plain. */
export function makeSteps(facts: Facts, request: Request): CommandStep[] {
  return packagesByRun(facts.scripts, request).map((packages) => makeStep(facts, { ...request, packages }));
}

function makeStep(facts: Facts, request: Request): CommandStep {
  const { archiveSuffix, targetArchive, pythonVersions, fastArchive } = request;
  const args = [
    `--packages=${request.packages.join(',')}`,
    `--config=${request.config}`,
    (!request.zip || fastArchive) && '--no-zip',
    request.cleanIntermediate && !fastArchive && '--clean-intermediate',
    // CARLA drops the option when it is spelt correctly.
    archiveSuffix !== undefined && `--archive-sufix=${archiveSuffix}`,
    targetArchive !== undefined && `--target-archive=${targetArchive}`,
    pythonVersions.length > 0 && `--python-version=${pythonVersions.join(',')}`,
    request.ros2 && '--ros2',
    ...request.buildArgs,
  ];
  return make(facts, request, 'package', args);
}

/** A call of one of CARLA's make targets. */
export function make(
  { layout, engine }: Facts,
  { activate }: Request,
  target: string,
  args: readonly (string | false | undefined)[],
): CommandStep {
  return {
    kind: 'cook',
    program: 'make',
    args: [target, `ARGS=${args.filter(Boolean).join(' ')}`],
    cwd: layout.root,
    env: engine ? { [ENGINE_LINES.ue4.engineVariable]: engine.path } : {},
    ...(activate !== undefined && { activate }),
  };
}
