import { PackagingError } from '@carla/report';
import { isPlainName } from '@carla/rules';

/** The package name that stands for the full release. */
export const RELEASE = 'Carla';

/** Refuses a name for an asset package or target archive whose files would overwrite a release's. */
export function assertPackageName(what: string, name: string): void {
  assertPlainName(what, name);
  if (!/^CARLA(_(Shipping|Development|Debug))?$/.test(name)) return;
  throw new PackagingError(
    'usage',
    `${name} cannot be used as ${what}: its files would overwrite the release's.`,
    {
      fix: `Choose another name. The release itself is called ${RELEASE}.`,
    },
  );
}

/** Refuses a name that a shell would split, expand or run. */
export function assertPlainName(what: string, name: string): void {
  if (isPlainName(name) && !/\.package\.json$/i.test(name)) return;
  throw new PackagingError('usage', `${JSON.stringify(name)} cannot be used as ${what}.`, {
    fix: /\.json$|\//i.test(name)
      ? 'Give a bare name, without a folder or .Package.json.'
      : 'Use letters, digits, "_", "-" and "." only: CARLA pastes it into a shell command.',
  });
}
