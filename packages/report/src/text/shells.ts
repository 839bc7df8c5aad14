import type { BuildPlan, CommandStep } from '../reports/build.js';
import { shellWords } from '../shell-words.js';

/** How the lines of a plan are written for a system's own shell. */
interface Shell {
  enter: (folder: string) => string;
  remove: (paths: string[]) => string;
  move: (from: string, to: string) => string;
  command: (step: CommandStep) => string[];
}

const cmdWords = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@+=:,./\\-]+$/.test(word) ? word : `"${word}"`)).join(' ');

const SHELLS: Record<NonNullable<BuildPlan['platform']>, Shell> = {
  Linux: {
    enter: (folder) => `$ ${shellWords(['cd', folder])}`,
    remove: (paths) => `$ ${shellWords(['rm', '-rf', ...paths])}`,
    move: (from, to) => `$ ${shellWords(['mv', from, to])}`,
    command: ({ program, args, env, activate }) => [
      ...(activate === undefined ? [] : [`$ ${shellWords(['source', activate])}`]),
      `$ ${[...assignments(env), shellWords([program, ...args])].join(' ')}`,
    ],
  },
  Windows: {
    enter: (folder) => `> ${cmdWords(['cd', '/d', folder])}`,
    // cmd.exe has no one command for both files and folders.
    remove: (paths) => `Remove ${cmdWords(paths)}`,
    move: (from, to) => `> ${cmdWords(['move', from, to])}`,
    command: ({ program, args, env, activate }) => [
      ...(activate === undefined ? [] : [`> ${cmdWords(['call', activate])}`]),
      ...Object.entries(env).map(([name, value]) => `> set "${name}=${value}"`),
      `> ${cmdWords([program, ...args])}`,
    ],
  },
};

export function shellOf(platform: BuildPlan['platform']): Shell {
  return SHELLS[platform ?? 'Linux'];
}

export function assignments(variables: Record<string, string>): string[] {
  return Object.entries(variables).map(([name, value]) => `${name}=${shellWords([value])}`);
}
