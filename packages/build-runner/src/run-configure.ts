import type { CommandStep, Finding } from '@carla/report';
import { withBuildLock } from './lock.js';
import type { SharedBuildOptions } from './options.js';
import { runSteps } from './run-steps.js';
import { Supervisor } from './supervise/supervisor.js';

/** Runs a configure step on its own, logged and under the build lock. Gives what went wrong, if anything. */
export function runConfigure(
  root: string,
  step: CommandStep,
  afterConfigure: () => Finding[],
  options: SharedBuildOptions,
): Promise<Finding[]> {
  const configure = async (): Promise<Finding[]> => {
    const supervisor = new Supervisor(root, options.env, options);
    try {
      return (await runSteps([step], supervisor, afterConfigure, options)).findings;
    } finally {
      supervisor.log.close();
    }
  };
  return withBuildLock(root, options.env, configure, (held) => [held]);
}
