import { option, type ScopeReport } from '@carla/report';
import type { CookScopeOptions } from '@carla/ue58-package';
import { command, requireCheckout, wrongLine, type ProgramOptions } from '../context.js';
import { assertFitsLine, configureOptions, type CmakeOptions } from '../settings/build-options.js';
import { Variables } from '../settings/variables.js';
import { requireBuildSystem } from '../systems.js';

/** Options of {@link scope}. */
export interface ScopeOptions
  extends ProgramOptions, CmakeOptions, Pick<CookScopeOptions, 'engine' | 'fix' | 'dryRun'> {}

/** Shows the maps that get cooked. UE 5.8 first configures the given maps or options; UE4 writes the maps with `fix`. */
export function scope(options: ScopeOptions): Promise<ScopeReport> {
  return command(options, async () => {
    requireBuildSystem();
    const { checkout } = await requireCheckout(options);
    if (checkout.engine === 'ue4') {
      assertFitsLine({ ...options, maps: undefined }, checkout);
      if (options.ros2 !== undefined) throw wrongLine(`In scope, ${option('ros2')}`, checkout);
      return (await import('@carla/ue4-package')).ue4Scope(checkout.root, options);
    }
    const { cookScope } = await import('@carla/ue58-package');
    const configure = configureOptions(options, new Variables(options.env));
    return cookScope(checkout.root, { ...options, ...configure });
  });
}
