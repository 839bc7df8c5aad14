import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withTypedErrors, type CommandReports } from '@carla/report';
import type { EngineId } from '@carla/rules';
import { absolute, locateCheckout, type CheckoutOptions } from '../context.js';
import { partFoldersAbove } from '../outside-packages.js';
import { variablesOf } from '../variable-names.js';

/** Options of {@link readConfig}. */
export interface ConfigOptions extends CheckoutOptions {
  /** The file to read, or false for none. Default: the nearest `carla-package.config.json` at or above `cwd`. */
  configFile?: string | false;
  /** The command's arguments. No file is taken from inside a package that one of them names. */
  args?: readonly string[];
}

/** A team's options for one command. */
export interface ConfiguredOptions {
  /** To spread under the caller's own. Paths are absolute, and what a variable in `env` sets is left out. */
  options: Record<string, unknown>;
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

    const { optionsIn } = await import('./options.js');
    const set = optionsIn(file, command, { ...given, cwd: dirname(file) });
    const options = await withoutOverridden(set, given);
    const names = Object.keys(options).join(', ');
    return { options, notes: names === '' ? notes : [...notes, `Defaults from ${file}: ${names}.`] };
  });
}

function chooseFile(
  command: keyof CommandReports,
  given: ConfigOptions,
): { file?: string; passedOver: string[] } {
  const { configFile, cwd, args = [] } = given;
  if (typeof configFile === 'string') return { file: absolute(configFile, given), passedOver: [] };
  if (configFile === false || cwd === undefined) return { passedOver: [] };
  const packages = TAKES_A_CHECKOUT.includes(command) ? [] : args.filter((path) => path !== '');
  const { foreign, own } = partFoldersAbove(
    cwd,
    packages.map((path) => absolute(path, given)),
  );
  const filesIn = (folders: string[]): string[] =>
    folders.map((folder) => join(folder, CONFIG_FILE)).filter((file) => existsSync(file));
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
