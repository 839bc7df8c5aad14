import { PackagingError, type ExplainReport } from '@carla/report';
import { absolute, command, locateCheckout, type CheckoutOptions } from '../context.js';

/**
 * The cause of a failed build or server, its line and its fix, from the path of a log or a stream of it.
 * Without one: the checkout's newest build log.
 */
export function explain(
  log?: string | AsyncIterable<Uint8Array>,
  options: CheckoutOptions = {},
): Promise<ExplainReport> {
  return command(options, async () => {
    const library = await import('@carla/build-log');
    if (log !== undefined)
      return library.explain(typeof log === 'string' ? absolute(log, options) : log, options);

    const { checkout } = (await locateCheckout(options)) ?? {};
    if (checkout === undefined) {
      throw new PackagingError('not-found', 'No log was named, and there is no CARLA checkout to look in.', {
        fix: 'Give the path of a log, or run from inside a checkout.',
      });
    }
    const path = (await import('@carla/build-runner')).newestBuildLog(checkout.root);
    const report = await library.explain(path, { ...options, engine: checkout.engine });
    report.notes.unshift(`No log was named, so this is the checkout's newest: ${path}`);
    if (report.ok)
      report.notes.push('The log ends with the cook. Only inspect and run --smoke judge the package itself.');
    return report;
  });
}
