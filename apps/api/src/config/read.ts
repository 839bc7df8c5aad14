import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isUrl } from '@carla/kit';
import { withTypedErrors, type CommandReports } from '@carla/report';
import type { EngineId } from '@carla/rules';
import { absolute, locateCheckout, type CheckoutOptions } from '../context.js';
import { foldersAbove, partFoldersAbove } from '../outside-packages.js';
import { variablesOf } from '../variable-names.js';
import { assertReportBelow, assertTrustedOwner, checkoutRoot, isBelow, optionsPassedOver } from './trust.js';

/** Options of {@link readConfig}. */
export interface ConfigOptions extends CheckoutOptions {
  /**
   * The file to read, which is then trusted in full, or false for none. Default: the nearest
   * `carla-package.config.json` at or above `cwd`, which is refused if it is another user's.
   */
  configFile?: string | false;
  /** The command's arguments. No file is taken from inside a package that one of them names. */
  args?: readonly string[];
}

/** A team's options for one command. */
export interface ConfiguredOptions {
  /** To spread under the caller's own. Paths are absolute, and what a variable in `env` sets is left out. */
  options: Record<string, unknown>;
  /** The file that was read. */
  file?: string;
  /** Which file applied, for the report. */
  notes: string[];
}

const CONFIG_FILE = 'carla-package.config.json';
// Their folder argument may be the checkout that holds the team's file.
const TAKES_A_CHECKOUT: readonly (keyof CommandReports)[] = ['why', 'size'];

/** What `carla-package.config.json` sets for a command. `doctor` also takes what it sets for `build`. */
export function readConfig(command: keyof CommandReports, given: ConfigOptions): Promise<ConfiguredOptions> {
  return withTypedErrors(given.signal, async () => {
    const { file, passedOver } = chooseFile(command, given);
    const notes = passedOver.map((path) => `${path} lies inside a package, so it was not read.`);
    if (file === undefined) return { options: {}, notes };

    const isNamed = typeof given.configFile === 'string';
    if (!isNamed) await assertTrustedOwner(file, given);
    const { optionsIn } = await import('./options.js');
    const set = optionsIn(file, command, { ...given, cwd: dirname(file) });
    const wanted = await withoutOverridden(set, given);
    const barred = isNamed ? [] : await barredOptions(file, command, wanted, given);
    if (barred.length > 0) notes.push(optionsPassedOver(file, barred));
    const options = Object.fromEntries(Object.entries(wanted).filter(([name]) => !barred.includes(name)));
    const names = Object.keys(options).join(', ');
    return { options, file, notes: names === '' ? notes : [...notes, `Defaults from ${file}: ${names}.`] };
  });
}

/** The options that do not count from a file that was found rather than named. A report path that leads out throws. */
async function barredOptions(
  file: string,
  command: keyof CommandReports,
  options: Record<string, unknown>,
  given: ConfigOptions,
): Promise<string[]> {
  const { namesReport, needsTrust } = await import('./options.js');
  for (const [name, value] of Object.entries(options))
    if (namesReport(command, name)) assertReportBelow(file, name, String(value));
  const risky = Object.keys(options).filter((name) => needsTrust(command, name, options[name]));
  const { root: chosen } = options;
  if (risky.length === 0 && typeof chosen !== 'string') return [];
  const root = await checkoutRoot(given);
  if (root === undefined) return risky;
  // A build runs the checkout's scripts anyway, so a file inside it is trusted as they are.
  if (isBelow(dirname(file), root)) return [];
  // Another checkout would bring other scripts.
  return typeof chosen === 'string' && !isBelow(chosen, root) ? ['root', ...risky] : risky;
}

function chooseFile(
  command: keyof CommandReports,
  given: ConfigOptions,
): { file?: string; passedOver: string[] } {
  const { configFile, cwd, args = [] } = given;
  if (typeof configFile === 'string') return { file: absolute(configFile, given), passedOver: [] };
  if (configFile === false || cwd === undefined) return { passedOver: [] };
  const packages = TAKES_A_CHECKOUT.includes(command)
    ? []
    : args.filter((path) => path !== '' && !isUrl(path));
  const inspected = packages.map((path) => absolute(path, given));
  const filesIn = (folders: string[]): string[] =>
    folders.map((folder) => join(folder, CONFIG_FILE)).filter((file) => existsSync(file));
  if (filesIn(foldersAbove(cwd)).length === 0) return { passedOver: [] };
  const { foreign, own } = partFoldersAbove(cwd, inspected);
  return { file: filesIn(own)[0], passedOver: filesIn(foreign) };
}

async function withoutOverridden(
  set: Record<string, unknown>,
  given: ConfigOptions,
): Promise<Record<string, unknown>> {
  const isSet = (name: string, engine?: EngineId): boolean =>
    variablesOf(name, engine).some((variable) => given.env?.[variable]?.trim());
  if (!Object.keys(set).some((name) => isSet(name))) return set;
  // A variable counts only on its own engine line.
  const root = given.root ?? (isSet('root') ? undefined : (set.root as string | undefined));
  const engine = (await locateCheckout({ ...given, root }))?.checkout.engine;
  return Object.fromEntries(Object.entries(set).filter(([name]) => !isSet(name, engine)));
}
