import { join, resolve } from 'node:path';
import { isUrl, looksLikeUrl, shownAs, suggest } from '@carla/kit';
import {
  option,
  PackagingError,
  parseExcuse,
  withTypedErrors,
  type Checkout,
  type Environment,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import { ENGINE_LINES, otherEngineLine } from '@carla/rules';

/** Options of every command. */
export interface CommandOptions extends VerdictOptions, TaskOptions {
  /** What relative paths start from, and where the search for a checkout starts. Without it, none is searched for. */
  cwd?: string;
  /** Variables such as `PACKAGES` are read from here, and from nowhere else. An option beats its variable. */
  env?: Environment;
}

/** Options of the commands that work with a checkout. */
export interface CheckoutOptions extends CommandOptions {
  /** The checkout. Default: the one at or above `cwd`, `CARLA_UE4_ROOT` or `CARLA_UE58_ROOT`. */
  root?: string;
}

/** Options of the commands that start programs. */
export interface ProgramOptions extends CheckoutOptions {
  /** The programs run in this environment, so pass `process.env` or something as complete. */
  env: Environment;
}

/** Runs a command with the checks and the error handling that all share. */
export function command<T>(options: CommandOptions, job: () => Promise<T>): Promise<T> {
  return withTypedErrors(options.signal, async () => {
    if (options.ignore?.length) await assertKnownChecks(options.ignore);
    return job();
  });
}

async function assertKnownChecks(excuses: readonly string[]): Promise<void> {
  const { CHECK_IDS } = await import('./check-ids.js');
  const unknown = excuses
    .map((excuse) => parseExcuse(excuse).id)
    .find((id) => !CHECK_IDS.some((known) => known === id));
  if (unknown === undefined) return;
  throw new PackagingError('usage', `There is no check called ${unknown} to ignore.`, {
    fix: suggest(unknown, CHECK_IDS, 'Use an id as reports print it, such as root-user.'),
  });
}

/** An absolute path. A leading `~` is expanded, because shells leave it alone in `--dest=~/x` and in quotes. */
export function absolute<Path extends string | undefined>(
  path: Path,
  { cwd = '', env }: CommandOptions,
): Path | string {
  if (path === undefined) return path;
  if (path === '')
    throw new PackagingError('usage', 'A path is empty.', { fix: 'Give a path, or leave the option out.' });
  if (isUrl(path)) {
    throw new PackagingError('usage', `${shownAs(path)} is a URL, and a path is needed here.`, {
      fix: 'Give a path. To fetch a release, use the install command ("carla-package help install" shows how).',
    });
  }
  // The error of a missing file would quote its login and query.
  if (looksLikeUrl(path)) {
    throw new PackagingError('usage', 'A URL is mistyped, or is of a kind that cannot be read.', {
      fix: 'Start it with http:// or https://. If it is a path, start it with ./',
    });
  }
  return resolve(cwd, env?.HOME && /^~(\/|$)/.test(path) ? join(env.HOME, path.slice(1)) : path);
}

/** As {@link absolute}, for an input that may also be an http or https URL. */
export function pathOrUrl<Input extends string | undefined>(
  input: Input,
  options: CommandOptions,
): Input | string {
  return input !== undefined && isUrl(input) ? input : absolute(input, options);
}

/** The checkout that the options point at, if any, and the variable that named it. */
export async function locateCheckout(
  options: CheckoutOptions,
): Promise<{ checkout: Checkout; variable?: string } | undefined> {
  const { findCheckout } = await import('@carla/env-probe');
  return findCheckout({ root: absolute(options.root, options), cwd: options.cwd, env: options.env });
}

/** As {@link locateCheckout}, for commands that cannot do without one, or without one of a certain line. */
export async function requireCheckout(
  options: CheckoutOptions,
  only?: { engine: Checkout['engine']; command: string },
): Promise<{ checkout: Checkout; variable?: string }> {
  const found = await locateCheckout(options);
  if (!found) {
    throw new PackagingError(
      'not-found',
      `No CARLA checkout was found${options.cwd ? ` at or above ${options.cwd}` : ''}.`,
      {
        fix: `Run from inside one, pass ${option('root')}, or set CARLA_UE4_ROOT or CARLA_UE58_ROOT.`,
      },
    );
  }
  if (only && only.engine !== found.checkout.engine) throw wrongLine(only.command, found.checkout);
  return found;
}

/** The error for a command or flag of the other engine line. */
export function wrongLine(what: string, { engine, root }: Checkout): PackagingError {
  const [actual, other] = [ENGINE_LINES[engine].label, otherEngineLine(engine).label];
  return new PackagingError('usage', `${what} is for ${other} only, and ${root} is a ${actual} checkout.`, {
    fix: `Leave it out, or name a ${other} checkout with ${option('root')}.`,
  });
}
