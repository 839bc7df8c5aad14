import { PackagingError } from '@carla/report';

/** The package name that stands for the full release. */
export const RELEASE = 'Carla';

/** Text that CARLA's scripts, which quote nothing, read as one plain word. */
export const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;

/** Refuses a name that a shell would split, expand or run. */
export function assertPlainName(what: string, name: string): void {
  if (PLAIN_NAME.test(name) && !/\.package\.json$/i.test(name)) return;
  throw new PackagingError('usage', `${JSON.stringify(name)} cannot be used as ${what}.`, {
    fix: /\.json$|\//i.test(name)
      ? 'Give a bare name, without a folder or .Package.json.'
      : 'Use letters, digits, "_", "-" and "." only: CARLA pastes it into a shell command.',
  });
}
