import { CommanderError } from 'commander';
import type { Invocation } from './commands/invocation.js';
import { createProgram, splitPassThrough } from './program.js';

/** Runs one command line and gives its exit code. Nothing heavy is loaded until a command is known. */
export async function main(argv: string[]): Promise<number> {
  const { own, passThrough } = splitPassThrough(argv);
  let invocation: Invocation | undefined;
  const program = createProgram(passThrough, (parsed) => (invocation = parsed));
  try {
    program.parse(own, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return 0;
    const { reportUsageError } = await import('./execute.js');
    return reportUsageError(
      error,
      own,
      program.commands.find((command) => own.includes(command.name()))?.name(),
    );
  }
  const { execute } = await import('./execute.js');
  return invocation ? execute(invocation) : 0;
}
