import type { ExplainReport } from '@carla/report';
import { absolute, command, type CommandOptions } from '../context.js';

/** The cause of a failed build, its line and its fix, from the path of a log or a stream of it. */
export function explain(
  log: string | AsyncIterable<Uint8Array>,
  options: CommandOptions = {},
): Promise<ExplainReport> {
  return command(options, async () => {
    const library = await import('@carla/build-log');
    return library.explain(typeof log === 'string' ? absolute(log, options) : log, options);
  });
}
