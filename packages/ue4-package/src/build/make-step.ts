import type { CommandStep } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import type { Request } from './request.js';

/** The `make package` call. Every word in `ARGS` has been checked to be plain. */
export function makeStep(
  { layout, engine }: Facts,
  request: Request,
  activate: string | undefined,
): CommandStep {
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
  return {
    kind: 'cook',
    program: 'make',
    args: ['package', `ARGS=${args.filter(Boolean).join(' ')}`],
    cwd: layout.root,
    env: engine ? { UE4_ROOT: engine.path } : {},
    ...(activate !== undefined && { activate }),
  };
}
