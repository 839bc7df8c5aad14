import { PackagingError, type RunReport } from '@carla/report';
import type * as serverRunner from '@carla/server-runner';
import { command, type ProgramOptions } from '../context.js';
import { choosePackage } from '../newest-package.js';
import { Variables } from '../settings/variables.js';

/** Options of {@link run}. */
export interface RunOptions extends ProgramOptions, Omit<serverRunner.RunOptions, 'env'> {}

/** Boots a packaged server. Without a path: `PKG`, else the checkout's newest release folder. */
export function run(path: string | undefined, options: RunOptions): Promise<RunReport> {
  return command(options, async () => {
    const chosen = await choosePackage(path, options, true);
    const variables = new Variables(options.env);
    const library = await import('@carla/server-runner');
    const report = await library.run(chosen.path, {
      ...options,
      port: options.port ?? portFrom(variables),
      python: options.python ?? variables.text('PYTHON'),
      ros2: options.ros2 ?? variables.switch('ROS2'),
    });
    report.notes.unshift(...chosen.notes);
    return report;
  });
}

function portFrom(variables: Variables): number | undefined {
  const text = variables.text('CARLA_PORT');
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new PackagingError('usage', `CARLA_PORT=${text} is not a port.`, {
    fix: 'Set it to a number such as 2000.',
  });
}
