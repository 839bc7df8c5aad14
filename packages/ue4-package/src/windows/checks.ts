import { fail, option, type Finding } from '@carla/report';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import { RELEASE } from '../names.js';

// These decide what Package.bat leaves, or make it leave at once with exit code 0.
const CHANGES_OUTCOME =
  /^(?:--(?:clean|clean-intermediate|no-packaging|no-zip|config|packages|target-archive|help)|-h)$/;

/** `checkout`: the batch files would do what is asked. They drop an option that they do not know in silence. */
export function checkBatchOptions({ layout, scripts }: Facts, request: Request): Finding[] {
  const problems: Finding[] = [];
  const refuse = (message: string, fix: string): number =>
    problems.push(fail('checkout', message, fix, layout.root));

  if (request.config !== 'Shipping' && scripts.packageOptions?.includes('config') === false)
    refuse(
      "This checkout's Package.bat always builds Shipping",
      `Leave out ${option('config')}, or update CARLA.`,
    );
  if (request.pythonVersions.length > 0)
    refuse('On Windows CARLA cannot be told a version of Python', `Leave out ${option('pythonVersion')}.`);
  if (request.targetArchive !== undefined && !request.zip && !scripts.mergesStaging) {
    const message = `This checkout's Package.bat joins packages only in a zip, so ${option('targetArchive')} does nothing with ${option('zip', false)}`;
    refuse(message, 'Drop one of them.');
  }
  const zipNames = request.targetArchive === undefined ? request.assetPackages : [request.targetArchive];
  for (const name of zipNames.filter((each) => each.toLowerCase() === RELEASE.toLowerCase()))
    refuse(
      `Windows ignores letter case, so the zip of ${name} would replace the release's`,
      'Choose another name.',
    );
  for (const argument of request.buildArgs) {
    // cmd.exe ends a word at `=` and `,` too.
    const word = argument.split(/[=,]/).find((part) => CHANGES_OUTCOME.test(part));
    if (argument.includes('%'))
      refuse(`${argument} cannot be passed on: cmd.exe would expand its %`, 'Write out the value.');
    else if (word !== undefined)
      refuse(`${word} decides what Package.bat produces, so it cannot come after "--"`, 'Leave it out.');
  }
  return problems;
}
