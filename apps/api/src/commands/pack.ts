import type { BuildReport } from '@carla/report';
import type { PackOptions as PlanOptions } from '@carla/ue58-package';
import { absolute, command, requireCheckout, type ProgramOptions } from '../context.js';
import { withDecoder } from '../decoder.js';
import { choosePackage } from '../newest-package.js';
import { destinationOptions, type BuildOptions } from '../settings/build-options.js';
import { Variables } from '../settings/variables.js';
import { requirePackSystem } from '../systems.js';
import { VARIABLE_NAMES } from '../variable-names.js';

/** Options of {@link pack}. */
export interface PackOptions
  extends
    ProgramOptions,
    Omit<PlanOptions, 'base' | 'variables'>,
    Pick<BuildOptions, 'dryRun' | 'stallTimeoutSeconds' | 'depth' | 'aesKey' | 'decoder'> {
  /** The package that the pack is for, or only its release metadata. Default: the checkout's newest package. */
  base?: string;
}

/** UE 5.8: checks, cooks, inspects and places a CARLA 1.0 content pack, with the checkout's own pack tool. */
export function pack(name: string, options: PackOptions): Promise<BuildReport> {
  return command(options, async () => {
    requirePackSystem();
    const [{ runBuild }, { preparePack }] = [
      await import('@carla/build-runner'),
      await import('@carla/ue58-package'),
    ];
    const { checkout, variable } = await requireCheckout(options, { engine: 'ue5', command: 'pack' });
    const variables = new Variables(options.env);
    if (variable !== undefined) variables.used[variable] = checkout.root;
    const base = await choosePackage(options.base, { ...options, root: checkout.root }, false);

    const prepared = await preparePack(checkout.root, name, {
      ...options,
      ...destinationOptions(options, variables),
      base: base.path,
      releaseMetadata: absolute(options.releaseMetadata, options),
      mapsFile: absolute(options.mapsFile, options),
      propsFile: absolute(options.propsFile, options),
      engine: absolute(options.engine ?? variables.text(VARIABLE_NAMES.ue5.engine), options),
      preset: options.preset ?? variables.text(VARIABLE_NAMES.ue5.preset),
      config: options.config ?? variables.text(VARIABLE_NAMES.ue5.config),
      variables: variables.used,
    });
    if (options.base === undefined)
      prepared.notes.push(`No base was named, so the pack is for ${base.path}.`);
    return withDecoder(options, (decoder) => runBuild(prepared, { ...options, decoder }));
  });
}
