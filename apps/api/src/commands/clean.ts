import type * as runner from '@carla/build-runner';
import type { CleanReport } from '@carla/report';
import { command, requireCheckout, type CheckoutOptions } from '../context.js';
import { requireBuildSystem } from '../systems.js';

/** Options of {@link clean}. */
export interface CleanOptions extends CheckoutOptions, runner.CleanOptions {}

/** What earlier builds left in a checkout, with sizes. It is removed only under `delete`. */
export function clean(options: CleanOptions): Promise<CleanReport> {
  return command(options, async () => {
    requireBuildSystem();
    const { checkout } = await requireCheckout(options);
    const { cleanCheckout } = await import('@carla/build-runner');
    return cleanCheckout(checkout, options);
  });
}
