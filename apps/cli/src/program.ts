import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAddOnCommands } from './commands/add-ons.js';
import { addBuildingCommands } from './commands/building.js';
import { addCostCommands } from './commands/costs.js';
import { addDefinitionCommands } from './commands/definitions.js';
import { addFileCommands } from './commands/files.js';
import { addInspectCommand } from './commands/inspect.js';
import type { GlobalFlags, Invocation, Registry } from './commands/invocation.js';
import { addTroubleshootingCommands } from './commands/troubleshooting.js';
import { commaList } from './commands/values.js';

const EXAMPLES = [
  'doctor                       # would a build of this checkout work?',
  'build                        # UE4: cook a release and check it',
  'build --maps Town10HD_Opt    # UE 5.8: the same, for these maps',
  'inspect CARLA_1.0.tar.gz     # is this package good? Needs no engine',
  'explain package.log          # why did that build fail?',
];

const FOOTER = `
A flag beats its [VARIABLE], which beats the default.
Exit codes: 0 nothing failed; 1 a check or the build failed; 2 bad usage or input; 130, 143 cancelled.`;

const PASS_ARGUMENTS_ON = ['build', 'doctor', 'scope', 'run', 'pack'];

/** The commands and their flags. Parsing hands the chosen command to `onParsed`, and runs nothing. */
export function createProgram(passThrough: string[], onParsed: (invocation: Invocation) => void): Command {
  const program = new Command('carla-package')
    .description('Build the CARLA simulator, and prove the package good without Unreal Engine.')
    .version(manifest.version)
    .option(
      '--root <folder>',
      'the CARLA checkout (default: the one you are in) [CARLA_UE4_ROOT, CARLA_UE58_ROOT]',
    )
    .option('--json', 'print one JSON document, errors included')
    .option('--strict', 'warnings fail too')
    .option('--ignore <ids>', 'these checks show as skipped and no longer fail', commaList)
    .option('--verbose', "show every check, and CARLA's own output")
    .option('--junit <file>', 'also write the findings as JUnit XML')
    .option('--log-file <file>', 'append our own log records, as JSON lines')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .addHelpText('before', examples(EXAMPLES))
    .addHelpText('afterAll', FOOTER);

  const registry: Registry = {
    add: (usage, description, lines) =>
      program.command(usage).description(description).addHelpText('before', examples(lines)),
    invoke: (name, call) => onParsed({ name, flags: program.opts<GlobalFlags>(), call }),
    passThrough,
  };
  for (const addCommands of [
    addBuildingCommands,
    addInspectCommand,
    addFileCommands,
    addCostCommands,
    addDefinitionCommands,
    addAddOnCommands,
    addTroubleshootingCommands,
  ]) {
    addCommands(registry);
  }
  return program;
}

/** Sets aside what follows `--` for the commands that pass it on. For the others, `--` just ends the flags. */
export function splitPassThrough(argv: string[]): { own: string[]; passThrough: string[] } {
  const separator = argv.indexOf('--');
  const own = argv.slice(0, separator);
  return separator >= 0 && own.some((word) => PASS_ARGUMENTS_ON.includes(word))
    ? { own, passThrough: argv.slice(separator + 1) }
    : { own: argv, passThrough: [] };
}

function examples(lines: string[]): string {
  return `Examples:\n${lines.map((line) => `  carla-package ${line}\n`).join('')}`;
}
