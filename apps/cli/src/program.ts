import { SHELL_EXPANDS_WILDCARDS } from '@carla/host/files';
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAddOnCommands } from './commands/add-ons.js';
import { addBuildingCommands } from './commands/building.js';
import { addCleanCommand } from './commands/clean.js';
import { addCostCommands } from './commands/costs.js';
import { addDefinitionCommands } from './commands/definitions.js';
import { addFileCommands } from './commands/files.js';
import { addGuidanceCommands } from './commands/guidance.js';
import { addIngestCommand } from './commands/ingest.js';
import { addInspectCommand } from './commands/inspect.js';
import { addInstallCommand } from './commands/install.js';
import type { GlobalFlags, Invocation, Page, Registry } from './commands/invocation.js';
import { addTroubleshootingCommands } from './commands/troubleshooting.js';
import { commaList } from './commands/values.js';
import { expandPathArguments } from './commands/wildcards.js';

const EXAMPLES = [
  'doctor                       # would a build of this checkout work?',
  'build                        # UE4: cook a release and check it',
  'build --maps Town10HD_Opt    # UE 5.8: the same, for these maps',
  'inspect CARLA_1.0.tar.gz     # is this package good? Needs no engine',
  'explain package.log          # why did that build fail?',
];

const FOOTER = `
A flag beats its [VARIABLE], which beats carla-package.config.json, which beats the default.
Exit codes: 0 ok; 1 a check or the build failed; 2 bad usage or input; 3 unproven, as a needed check could not run;
130, 143 cancelled.`;

const COMMANDS_BY_JOB: Record<string, ((registry: Registry, program: Command) => void)[]> = {
  'Build a package:': [addBuildingCommands, addCleanCommand],
  'Judge it, and look inside:': [addInspectCommand, addFileCommands],
  'Find out what it costs:': [addCostCommands],
  'Fetch a release:': [addInstallCommand],
  'Make and install add-ons:': [addIngestCommand, addDefinitionCommands, addAddOnCommands],
  'Boot it, or find what went wrong:': [addTroubleshootingCommands],
  'Get help:': [addGuidanceCommands],
};

const PASS_ARGUMENTS_ON = ['build', 'doctor', 'scope', 'run', 'pack'];

/** The commands and their flags. Parsing hands the chosen command to `onParsed`, and runs nothing. */
export function createProgram(
  passThrough: Registry['passThrough'],
  onParsed: (parsed: Invocation | Page) => void,
): Command {
  const program = new Command('carla-package')
    .description('Build the CARLA simulator, and prove the package good without Unreal Engine.')
    .version(manifest.version)
    .helpCommand(false)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .addHelpText('before', examples(EXAMPLES))
    .addHelpText('afterAll', FOOTER);
  for (const option of globalOptions()) program.addOption(option);

  const registry: Registry = {
    add: (usage, description, lines) =>
      program.command(usage).description(description).addHelpText('before', examples(lines)),
    invoke: (name, call, how) =>
      onParsed({ name, flags: program.opts<GlobalFlags>(), args: chosen.args, call, ...how }),
    show: onParsed,
    passThrough,
  };
  let chosen = program;
  program.hook('preAction', (_, command) => void (chosen = command));
  if (!SHELL_EXPANDS_WILDCARDS) program.hook('preAction', (_, command) => expandPathArguments(command));
  for (const [heading, group] of Object.entries(COMMANDS_BY_JOB)) {
    program.commandsGroup(heading);
    for (const addCommands of group) addCommands(registry, program);
  }
  return program;
}

/** Sets aside what follows `--` for the commands that pass it on. For the others, `--` just ends the flags. */
export function splitPassThrough(argv: string[]): { own: string[]; passThrough?: string[] } {
  const separator = argv.indexOf('--');
  const own = argv.slice(0, separator);
  return separator >= 0 && PASS_ARGUMENTS_ON.includes(commandIn(own) ?? '')
    ? { own, passThrough: argv.slice(separator + 1) }
    : { own: argv };
}

/** The first word that is neither a flag nor a flag's value. */
export function commandIn(argv: string[]): string | undefined {
  const takingValues = globalOptions().flatMap(({ required, long }) => (required ? long : []));
  return argv.find((word, index) => !word.startsWith('-') && !takingValues.includes(argv[index - 1]));
}

function globalOptions(): Option[] {
  return [
    new Option(
      '--root <folder>',
      'the CARLA checkout (default: the one you are in) [CARLA_UE4_ROOT, CARLA_UE58_ROOT]',
    ),
    new Option('--json', 'print one JSON document, errors included'),
    new Option('--strict', 'warnings fail too'),
    new Option('--no-strict').hideHelp(),
    new Option(
      '--ignore <ids>',
      'these checks show as skipped and no longer fail; ID:SUBJECT excuses one map or file',
    ).argParser(commaList),
    new Option('--verbose', "show every check, and CARLA's own output"),
    new Option('--junit <file>', 'also write the findings as JUnit XML'),
    new Option('--log-file <file>', 'append our own log records, as JSON lines'),
    new Option(
      '--config-file <file>',
      'take defaults from this file, not the nearest carla-package.config.json',
    ),
    new Option('--no-config-file', 'take defaults from no file'),
  ];
}

function examples(lines: string[]): string {
  return `Examples:\n${lines.map((line) => `  carla-package ${line}\n`).join('')}`;
}
