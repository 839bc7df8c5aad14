import { readText } from '@carla/env-probe/internal';
import { PackagingError, type CommandReports } from '@carla/report';
import type * as z from 'zod/mini';
import { absolute, type CommandOptions } from '../context.js';
import { parseConfig } from './parse.js';
import { paths, SETTINGS } from './schema.js';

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
  const shape: z.core.$ZodShape = SETTINGS[command];
  return Object.fromEntries(
    Object.entries({ ...(command === 'doctor' && config.build), ...config[command] }).map(([name, value]) => {
      const isPath = shape[name] !== undefined && paths.has(shape[name]);
      return [
        name,
        isPath && typeof value === 'string' && value !== 'disabled' ? absolute(value, where) : value,
      ];
    }),
  );
}
