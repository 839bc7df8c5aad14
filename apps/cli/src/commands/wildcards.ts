import { expandWildcards } from '@carla/host/files';
import { briefList } from '@carla/kit';
import type { Command } from 'commander';

// The placeholders that stand for something on disk. A `glob` is about the inside of a package, and stays as it is.
const PATH_ARGUMENTS = ['path', 'paths', 'archives', 'release', 'folder', 'log', 'before', 'after', 'source'];
const PATH_OPTION = /<package>$/;

/** Replaces wildcards in a command's paths with the files that they match, for a shell that has not done so. */
export function expandPathArguments(command: Command): void {
  const theOnly = (pattern: string): string => {
    const [first = pattern, ...others] = expandWildcards(pattern);
    if (others.length > 0)
      command.error(`error: ${pattern} must match one path, but it matches ${briefList([first, ...others])}`);
    return first;
  };
  command.registeredArguments.forEach((argument, index) => {
    const value = command.processedArgs[index] as string | string[] | undefined;
    if (value === undefined || !PATH_ARGUMENTS.includes(argument.name())) return;
    command.processedArgs[index] = Array.isArray(value) ? value.flatMap(expandWildcards) : theOnly(value);
  });
  for (const option of command.options.filter(({ flags }) => PATH_OPTION.test(flags))) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (typeof value === 'string') command.setOptionValue(option.attributeName(), theOnly(value));
  }
}
