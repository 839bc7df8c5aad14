import { PackagingError, type RunReport } from '@carla/report';
import type * as serverRunner from '@carla/server-runner';
import { command, type ProgramOptions } from '../context.js';
import { withDecoder } from '../decoder.js';
import { choosePackage } from '../newest-package.js';
import { Variables } from '../settings/variables.js';

/** Options of {@link run}. */
export interface RunOptions extends ProgramOptions, Omit<serverRunner.RunOptions, 'env'> {}

/** Boots a packaged server. Without a path: `PKG`, else the checkout's newest release folder. */
export function run(path: string | undefined, options: RunOptions): Promise<RunReport> {
  return command(options, async () => {
    const chosen = await choosePackage(path, options, true);
    const variables = new Variables(options.env);
    const report = await runWithDecoder(chosen.path, {
      ...options,
      port: options.port ?? portFrom(variables),
      python: options.python ?? variables.text('PYTHON'),
      ros2: options.ros2 ?? variables.switch('ROS2'),
    });
    report.notes.unshift(...chosen.notes);
    return report;
  });
}

/** The options of a build that its smoke test takes. */
type SmokeTestOptions = ProgramOptions &
  Pick<RunOptions, 'decoder' | 'aesKey' | 'port' | 'timeoutSeconds' | 'soakSeconds'>;

/** The smoke test of a build: every playable map of its release. Bad options are refused now, not after the cook. */
export async function smokeTestFor(
  options: SmokeTestOptions,
): Promise<(folder: string) => Promise<RunReport>> {
  const { env, cwd, decoder, signal, onProgress, logger, aesKey, ignore, strict } = options;
  const { timeoutSeconds, soakSeconds } = options;
  const port = options.port ?? portFrom(new Variables(env));
  const shared = { env, cwd, decoder, signal, onProgress, logger, aesKey, ignore, strict };
  const settings = { ...shared, port, timeoutSeconds, soakSeconds, smoke: true, allMaps: true };
  (await import('@carla/server-runner')).assertRunOptions(settings);
  return (folder) => runWithDecoder(folder, settings);
}

async function runWithDecoder(path: string, options: RunOptions): Promise<RunReport> {
  const library = await import('@carla/server-runner');
  return withDecoder(options, (decoder) => library.run(path, { ...options, decoder }));
}

function portFrom(variables: Variables): number | undefined {
  const text = variables.text('CARLA_PORT');
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new PackagingError('usage', `CARLA_PORT=${text} is not a port.`, {
    fix: 'Set it to a number such as 2000.',
  });
}
