import { CHECK_IDS } from '@carla/packaging';
import { shellWords } from '@carla/report';
import type { Command, Option } from 'commander';
import type { Shell } from '../commands/invocation.js';

/** What may follow a flag or a command: one of some words, or else a file. */
type Values = readonly string[] | undefined;

interface Flag {
  long: string;
  description: string;
  takesValue: boolean;
  values: Values;
}

interface Verb {
  name: string;
  description: string;
  flags: Flag[];
  values: Values;
}

interface Grammar {
  flags: Flag[];
  verbs: Verb[];
}

/** The completion script of a shell, written from the program's own definitions. */
export function completionScript(program: Command, shell: Shell): string {
  const names = program.commands.map((command) => command.name());
  const verbs = program.commands.map((command) => ({
    name: command.name(),
    description: command.description(),
    flags: flagsOf(command),
    values:
      command.name() === 'help'
        ? [...new Set(['checks', ...names, ...CHECK_IDS])]
        : command.registeredArguments[0]?.argChoices,
  }));
  return { bash, zsh, fish }[shell]({ flags: flagsOf(program), verbs });
}

function flagsOf(command: Command): Flag[] {
  const options: Option[] = command.createHelp().visibleOptions(command);
  return options
    .filter(({ long }) => long !== '--help' || command.parent === null)
    .map(({ long = '', description, required, argChoices }) => ({
      long,
      description,
      takesValue: required,
      values: long === '--ignore' ? CHECK_IDS : argChoices,
    }));
}

const quoted = (text: string): string => shellWords([text]);

function bash({ flags, verbs }: Grammar): string {
  const longs = (some: Flag[]): string => some.map(({ long }) => long).join(' ');
  const valued = (some: Flag[]): Flag[] => some.filter(({ takesValue }) => takesValue);
  const valueCases = (verb: string, some: Flag[]): string[] =>
    valued(some).map(({ long, values = [] }) => `    ${verb}:${long}) words='${values.join(' ')}' ;;`);
  return `_carla_package() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} verb= words= flags= index
  for ((index = 1; index < COMP_CWORD; index++)); do
    case \${COMP_WORDS[index]} in
      ${longs(valued(flags)).replaceAll(' ', '|')}) ((index++)) ;;
      -*) ;;
      *) verb=\${COMP_WORDS[index]}; break ;;
    esac
  done
  case $verb in
    '') words='${verbs.map(({ name }) => name).join(' ')}' ;;
${verbs.map(({ name, values = [], flags: own }) => `    ${name}) words='${values.join(' ')}' flags='${longs(own)}' ;;`).join('\n')}
  esac
  [[ $current == -* ]] && words="$flags ${longs(flags)}"
  case $verb:$previous in
${[...valueCases('*', flags), ...verbs.flatMap((verb) => valueCases(verb.name, verb.flags))].join('\n')}
  esac
  local listed=\${current%"\${current##*,}"}
  COMPREPLY=($(compgen -P "$listed" -W "$words" -- "\${current##*,}"))
}
complete -o default -F _carla_package carla-package
`;
}

function zsh({ flags, verbs }: Grammar): string {
  const action = (values: Values): string => (values ? `_sequence compadd - ${values.join(' ')}` : '_files');
  const specs = (some: Flag[]): string =>
    some
      .map(({ long, description, takesValue, values }) =>
        quoted(
          `*${long}[${description.replace(/[[\]:\\]/g, '\\$&')}]${takesValue ? `:value:${action(values)}` : ''}`,
        ),
      )
      .join(' ');
  return `#compdef carla-package
_carla_package() {
  local curcontext=$curcontext state line
  local -a shared=(${specs(flags)})
  local -a verbs=(${verbs.map(({ name, description }) => quoted(`${name}:${description}`)).join(' ')})
  _arguments -C $shared '1:command:{_describe command verbs}' '*::argument:->arguments' && return
  case $line[1] in
${verbs.map((verb) => `    ${verb.name}) _arguments $shared ${specs(verb.flags)} ${quoted(`*:argument:${action(verb.values)}`)} ;;`).join('\n')}
  esac
}
if [[ $funcstack[1] == _carla-package ]]; then _carla_package "$@"; else compdef _carla_package carla-package; fi
`;
}

function fish({ flags, verbs }: Grammar): string {
  const offer = (values: Values): string => (values ? `-f -a '${values.join(' ')}'` : '-F');
  const flagRule = ({ long, description, takesValue, values }: Flag): string =>
    `-l ${long.slice(2)}${takesValue ? ` -r ${offer(values)}` : ''} -d ${quoted(description)}`;
  const noVerbYet = `-n 'not __fish_seen_subcommand_from ${verbs.map(({ name }) => name).join(' ')}'`;
  const rules = [
    ...flags.map(flagRule),
    ...verbs.flatMap(({ name, description, values, flags: own }) => [
      `${noVerbYet} -f -a ${name} -d ${quoted(description)}`,
      ...[offer(values), ...own.map(flagRule)].map(
        (rule) => `-n '__fish_seen_subcommand_from ${name}' ${rule}`,
      ),
    ]),
  ];
  return rules.map((rule) => `complete -c carla-package ${rule}\n`).join('');
}
