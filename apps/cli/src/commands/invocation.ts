import type * as Api from '@carla/packaging';
import type { CommandReports } from '@carla/report';
import type { Command } from 'commander';

/** The flags that every command takes. */
export interface GlobalFlags {
  root?: string;
  json?: boolean;
  strict?: boolean;
  ignore?: string[];
  verbose?: boolean;
  junit?: string;
  logFile?: string;
}

/** Calls the API for a command. `shared` holds the options that every command gets. */
export type Call<Name extends keyof CommandReports> = (
  api: typeof Api,
  shared: Api.ProgramOptions,
) => Promise<CommandReports[Name]>;

/** A parsed command line. */
export interface Invocation<Name extends keyof CommandReports = keyof CommandReports> {
  name: Name;
  flags: GlobalFlags;
  call: Call<Name>;
}

/** What a group of commands needs to add itself to the program. */
export interface Registry {
  /** Adds a command whose help starts with the examples. */
  add: (usage: string, description: string, examples: string[]) => Command;
  invoke: <Name extends keyof CommandReports>(name: Name, call: Call<Name>) => void;
  /** The arguments after `--`. */
  passThrough: string[];
}
