import type * as Api from '@carla/packaging';
import type { CommandReports } from '@carla/report';
import type { Command } from 'commander';

export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** The flags that every command takes. */
export interface GlobalFlags {
  root?: string;
  json?: boolean;
  strict?: boolean;
  ignore?: string[];
  verbose?: boolean;
  junit?: string;
  logFile?: string;
  configFile?: string | false;
}

/** Calls the API for a command. `withDefaults` fills in what its flags leave out, and what every command gets. */
export type Call<Name extends keyof CommandReports> = (
  api: typeof Api,
  withDefaults: <Flags extends object>(flags: Flags) => Flags & Api.ProgramOptions,
  writeOut: (pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) => Promise<void>,
) => Promise<CommandReports[Name]>;

/** A parsed command line. */
export interface Invocation<Name extends keyof CommandReports = keyof CommandReports> {
  name: Name;
  flags: GlobalFlags;
  /** The command's own arguments. */
  args: string[];
  call: Call<Name>;
  /** The call writes a file's bytes to standard output, so only the report's faults are shown, aside. */
  keepsStdout?: boolean;
}

/** A page that the program prints about itself. */
export type Page = { program: Command } & (
  { name: 'completion'; shell: Shell } | { name: 'help'; topic: string | undefined }
);

/** What a group of commands needs to add itself to the program. */
export interface Registry {
  /** Adds a command whose help starts with the examples. */
  add: (usage: string, description: string, examples: string[]) => Command;
  invoke: <Name extends keyof CommandReports>(
    name: Name,
    call: Call<Name>,
    how?: Pick<Invocation, 'keepsStdout'>,
  ) => void;
  show: (page: Page) => void;
  /** The arguments after `--`, if there is one. */
  passThrough: string[] | undefined;
}
