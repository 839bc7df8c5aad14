import type { PreparedBuild, SharedBuildOptions } from '@carla/build-runner';
import type { BuildReport, Checkout, DoctorReport } from '@carla/report';
import { withBuildPages } from '../build-pages.js';
import { command, requireCheckout } from '../context.js';
import { withDecoder } from '../decoder.js';
import { assertPageFiles, type PageOptions } from '../pages.js';
import { assertFitsLine, ue4Options, ue58Options, type BuildOptions } from '../settings/build-options.js';
import { Variables } from '../settings/variables.js';
import { requireBuildSystem } from '../systems.js';
import { smokeTestFor } from './run.js';

type Prepare = (root: string, options: BuildOptions, variables: Variables) => Promise<PreparedBuild>;

const PREPARE: Record<Checkout['engine'], Prepare> = {
  ue4: async (root, options, variables) =>
    (await import('@carla/ue4-package')).prepareUe4Build(root, ue4Options(options, variables)),
  ue5: async (root, options, variables) =>
    (await import('@carla/ue58-package')).prepareUe58Build(root, ue58Options(options, variables)),
};

/** Every check that {@link build} would make first. Changes nothing. */
export function doctor(options: BuildOptions): Promise<DoctorReport> {
  return command(options, async () => {
    const { checkBuild } = await import('@carla/build-runner');
    const { prepared, smokeTest } = await prepare(options);
    return checkBuild(prepared, { ...options, smokeTest });
  });
}

/** Checks a checkout of either engine line, cooks it, inspects what came out and places it. */
export function build(options: BuildOptions & PageOptions): Promise<BuildReport> {
  return command(options, async () => {
    assertPageFiles(options);
    const { runBuild } = await import('@carla/build-runner');
    const { prepared, smokeTest } = await prepare(options);
    const report = await withDecoder(options, (decoder) =>
      runBuild(prepared, { ...options, decoder, smokeTest }),
    );
    return withBuildPages(report, options);
  });
}

async function prepare(
  options: BuildOptions,
): Promise<{ prepared: PreparedBuild } & Pick<SharedBuildOptions, 'smokeTest'>> {
  requireBuildSystem();
  (await import('@carla/build-runner')).assertBuildOptions(options);
  const smokeTest = options.smoke ? await smokeTestFor(options) : undefined;
  const { checkout, variable } = await requireCheckout(options);
  assertFitsLine(options, checkout);
  const variables = new Variables(options.env);
  if (variable !== undefined) variables.used[variable] = checkout.root;
  return { prepared: await PREPARE[checkout.engine](checkout.root, options, variables), smokeTest };
}
