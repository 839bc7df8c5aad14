import { Argument, type Command } from 'commander';
import { SHELLS, type Registry, type Shell } from './invocation.js';

/** `completion` and `help`, which describe the program itself. */
export function addGuidanceCommands({ add, show }: Registry, program: Command): void {
  add('completion', 'print the completion script for bash, zsh or fish', [
    'completion bash > ~/.local/share/bash-completion/completions/carla-package',
    'completion zsh > ~/.zfunc/_carla-package',
    'completion fish > ~/.config/fish/completions/carla-package.fish',
  ])
    .addArgument(new Argument('<shell>').choices(SHELLS))
    .action((shell: Shell) => show({ name: 'completion', program, shell }));

  add('help [topic]', 'describe a command, a check, or with "checks" all of them', [
    'help build',
    'help checks',
    'help map-roads',
  ]).action((topic: string | undefined) => show({ name: 'help', program, topic }));
}
