import type { ScopeReport } from '@carla/report';
import type { CookScopeOptions } from '@carla/ue58-package';
import { command, requireCheckout, type ProgramOptions } from '../context.js';
import { configureOptions, type CmakeOptions } from '../settings/build-options.js';
import { Variables } from '../settings/variables.js';
import { requireBuildSystem } from '../systems.js';

/** Options of {@link scope}. */
export interface ScopeOptions
  extends ProgramOptions, CmakeOptions, Pick<CookScopeOptions, 'engine' | 'fix' | 'dryRun'> {}

/** UE 5.8: shows the cook scope. Given maps or options, configures them first. */
export function scope(options: ScopeOptions): Promise<ScopeReport> {
  return command(options, async () => {
    requireBuildSystem();
    const { checkout } = await requireCheckout(options, { engine: 'ue5', command: 'scope' });
    const { cookScope } = await import('@carla/ue58-package');
    const configure = configureOptions(options, new Variables(options.env));
    return cookScope(checkout.root, { ...options, ...configure });
  });
}
