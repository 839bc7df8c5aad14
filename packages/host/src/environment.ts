import { IS_WINDOWS } from './platform.js';

/** Environment variables, shaped like `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The value of a variable. Windows ignores the case of names, but a copy of `process.env` does not. */
export function variableOf(env: Environment, name: string): string | undefined {
  const isSame = ([other]: [string, unknown]): boolean => other.toUpperCase() === name.toUpperCase();
  return env[name] ?? (IS_WINDOWS ? Object.entries(env).find(isSame)?.[1] : undefined);
}
