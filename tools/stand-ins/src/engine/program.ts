import { readFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { State, type ProgramRun } from '../state.js';
import { IS_WINDOWS } from './platform.js';
import { Project } from './project.js';

/** What an engine program is started with. */
export interface Invocation {
  args: string[];
  state: State;
  project: Project;
}

/** Gives the exit code. */
export type Program = (invocation: Invocation) => number | Promise<number>;

/** Prints one line. */
export type Log = (line: string) => void;

/** Runs the program that the first argument names. */
export async function runProgram(programs: Record<'build' | 'uat' | 'editor', Program>): Promise<void> {
  const [, script = '', name, ...args] = process.argv;
  const program = name as Exclude<ProgramRun['program'], 'server'>;
  const state = new State(dirname(script));
  // An .exe hands over its own name too.
  if (IS_WINDOWS && program === 'editor') args.shift();
  state.enter(program, args);
  if (program === 'shader-worker') return state.idle();
  const project = new Project(
    option(args, 'project') ?? args.find((argument) => argument.endsWith('.uproject')) ?? '',
    engineVersion(state),
  );
  process.exitCode = await programs[program]({ args, state, project });
}

function engineVersion(state: State): string {
  const text = readFileSync(join(state.folder, '../Engine/Build/Build.version'), 'utf8');
  const { MajorVersion, MinorVersion } = JSON.parse(text) as Record<'MajorVersion' | 'MinorVersion', number>;
  return `${MajorVersion}.${MinorVersion}`;
}

/** The value of `-name=value`. Unreal ignores the name's case. */
export function option(args: readonly string[], name: string): string | undefined {
  const prefix = `-${name.toLowerCase()}=`;
  return args.find((argument) => argument.toLowerCase().startsWith(prefix))?.slice(prefix.length);
}

/** Prints at once, so that nothing is lost when the process is killed next. */
export const print: Log = (line) => {
  writeSync(1, `${line}\n`);
};

/** Prints as the editor does when it is run directly. */
export const printStamped: Log = (line) => {
  const time = new Date().toISOString().replace(/\./, '#').replace(/[-:]/g, '.');
  print(`[${time.replace('T', '-').replace('#', ':').replace('Z', '')}][  0]${line}`);
};
