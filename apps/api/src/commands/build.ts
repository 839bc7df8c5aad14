import type { PreparedBuild } from '@carla/build-runner';
import type { BuildReport, DoctorReport } from '@carla/report';
import { command, requireCheckout, requireLinux } from '../context.js';
import { withDecoder } from '../decoder.js';
import { assertFitsLine, ue4Options, ue58Options, type BuildOptions } from '../settings/build-options.js';
import { Variables } from '../settings/variables.js';

/** Every check that {@link build} would make first. Changes nothing. */
export function doctor(options: BuildOptions): Promise<DoctorReport> {
  return command(options, async () => {
    const { checkBuild } = await import('@carla/build-runner');
    return checkBuild(await prepare(options), options);
  });
}

/** Checks a checkout of either engine line, cooks it, inspects what came out and places it. Boots nothing. */
export function build(options: BuildOptions): Promise<BuildReport> {
  return command(options, async () => {
    const { runBuild } = await import('@carla/build-runner');
    const prepared = await prepare(options);
    return withDecoder(options, (decoder) => runBuild(prepared, { ...options, decoder }));
  });
}

async function prepare(options: BuildOptions): Promise<PreparedBuild> {
  requireLinux();
  const { checkout, variable } = await requireCheckout(options);
  assertFitsLine(options, checkout);
  const variables = new Variables(options.env);
  if (variable !== undefined) variables.used[variable] = checkout.root;

  return checkout.engine === 'ue4'
    ? (await import('@carla/ue4-package')).prepareUe4Build(checkout.root, ue4Options(options, variables))
    : (await import('@carla/ue58-package')).prepareUe58Build(checkout.root, ue58Options(options, variables));
}
