import { statSync } from 'node:fs';
import { join } from 'node:path';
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
    const path = await newestLog(checkout.root);
    const report = await library.explain(path, { ...options, engine: checkout.engine });
    report.notes.unshift(`No log was named, so this is the checkout's newest: ${path}`);
    if (report.ok)
      report.notes.push('The log ends with the cook. Only inspect and run --smoke judge the package itself.');
    return report;
  });
}

async function newestLog(root: string): Promise<string> {
  const { stateFolderOf } = await import('@carla/build-runner/internal');
  const { listFolder } = await import('@carla/env-probe/internal');
  const folder = join(stateFolderOf(root), 'logs');
  const [newest] = listFolder(folder)
    .filter((name) => name.endsWith('.log'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: statSync(path).mtimeMs }))
    .sort((a, b) => b.time - a.time || b.path.localeCompare(a.path));
  if (newest !== undefined) return newest.path;
  throw new PackagingError('not-found', `${root} holds no log of a build.`, {
    fix: 'Give the path of a log. Only a build that carla-package ran leaves one there.',
  });
}
