import { posix, win32 } from 'node:path';
import type { Checkout, CommandStep } from '@carla/report';
import { ENGINE_LINES, type EngineId, type Platform } from '@carla/rules';
import type { IngestOptions } from './options.js';

/** CARLA's import script, relative to the checkout. */
export const IMPORT_SCRIPTS: Record<EngineId, string> = {
  ue4: 'Util/BuildTools/Import.py',
  ue5: 'Util/Tools/Import.py',
};

/** All that the commands of an import follow from. */
export interface ImportRequest extends Pick<
  IngestOptions,
  'engine' | 'activate' | 'carlaMaterials' | 'batchSize'
> {
  checkout: Checkout;
  platform: Platform;
  python: string;
  packageName: string;
  /** The targets of `make` that have to be built first. */
  targets: readonly string[];
}

/**
 * The commands of an import. The script is started directly, because `make import` is absent on UE 5.8, may only
 * open the script in a text editor on Windows, and on Linux rebuilds an editor that has ROS 2 without it.
 */
export function importSteps(request: ImportRequest): CommandStep[] {
  const { checkout, platform, engine, python, packageName, carlaMaterials, batchSize, targets } = request;
  const env = engine === undefined ? {} : { [ENGINE_LINES[checkout.engine].engineVariable]: engine };
  const { activate } = request;
  const shared = { kind: 'cook', cwd: checkout.root, ...(activate !== undefined && { activate }) } as const;
  return [
    ...(targets.length > 0 ? [{ ...shared, program: 'make', args: [...targets], env }] : []),
    {
      ...shared,
      program: python,
      args: [
        (platform === 'Windows' ? win32 : posix).join(checkout.root, IMPORT_SCRIPTS[checkout.engine]),
        `--package=${packageName}`,
        ...(carlaMaterials === false ? ['--no-carla-materials'] : []),
        ...(batchSize === undefined ? [] : [`--batch-size=${batchSize}`]),
      ],
      env: {
        ...env,
        // Otherwise the lines that announce each step arrive only when the last has ended.
        PYTHONUNBUFFERED: '1',
      },
    },
  ];
}
