import { readText } from '@carla/kit';
import { PackagingError, parseExcuse, type CommandReports } from '@carla/report';
import type * as z from 'zod/mini';
import { absolute, type CommandOptions } from '../context.js';
import { parseConfig } from './parse.js';
import { overwrites, paths, programs, reports, SETTINGS } from './schema.js';

/** What a configuration file sets for a command, with each path made absolute from `where`. */
export function optionsIn(
  file: string,
  command: keyof CommandReports,
  where: CommandOptions,
): Record<string, unknown> {
  const text = readText(file);
  if (text === undefined)
    throw new PackagingError('not-found', `${file} is not a file.`, { fix: 'Check the path.' });
  const config = parseConfig(text, file);
  return Object.fromEntries(
    Object.entries({ ...(command === 'doctor' && config.build), ...config[command] }).map(([name, value]) => {
      const isPath = isMarked(paths, command, name);
      return [
        name,
        isPath && typeof value === 'string' && !(name === 'dlss' && value === 'disabled')
          ? absolute(value, where)
          : value,
      ];
    }),
  );
}

/** Whether a setting can choose a program to run, or give up the user's files. */
export function needsTrust(command: keyof CommandReports, name: string, value: unknown): boolean {
  if (name === 'ignore') return (value as string[]).some((excuse) => parseExcuse(excuse).id === 'user-files');
  return isMarked(programs, command, name) || (value !== false && isMarked(overwrites, command, name));
}

/** Whether a setting is the path of a report. */
export function namesReport(command: keyof CommandReports, name: string): boolean {
  return isMarked(reports, command, name);
}

function isMarked(registry: typeof paths, command: keyof CommandReports, name: string): boolean {
  const shape: z.core.$ZodShape = SETTINGS[command];
  return shape[name] !== undefined && registry.has(shape[name]);
}
