import { CommanderError } from 'commander';
import type { Invocation, Page } from './commands/invocation.js';
import { commandIn, createProgram, splitPassThrough } from './program.js';
import { redactorFor } from './secrets.js';

/** Runs one command line and gives its exit code. Nothing heavy is loaded until a command is known. */
export async function main(argv: string[]): Promise<number> {
  const { own, passThrough } = splitPassThrough(argv);
  const redact = redactorFor(argv);
  let parsed: Invocation | Page | undefined;
  const program = createProgram(passThrough, (chosen) => (parsed = chosen));
  try {
    program.parse(own, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return 0;
    const { reportUsageError } = await import('./execute.js');
    const name = commandIn(own);
    return reportUsageError(
      error,
      own,
      program.commands.find((command) => command.name() === name)?.name(),
      redact,
    );
  }
  const { execute, showPage } = await import('./execute.js');
  if (parsed === undefined) return 0;
  return 'call' in parsed ? execute(parsed, redact) : showPage(parsed);
}
