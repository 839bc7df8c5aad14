import { mapTexts } from '@carla/kit';
import * as api from '@carla/packaging';
import { PackagingError, type CommandReports, type Logger, type Verdict } from '@carla/report';
import type { CommanderError } from 'commander';
import type { Invocation } from './commands/invocation.js';
import { openLogger } from './log-file.js';
import type { Redact } from './secrets.js';
import { cancelOnSignals } from './terminal/cancellation.js';
import { reportWithFlags } from './terminal/flags.js';
import { printError, printRemarks, printReport } from './terminal/output.js';
import { ProgressDisplay } from './terminal/progress.js';
import { writeOut } from './terminal/stdout.js';
import { isInteractive, styleOf } from './terminal/traits.js';

export { showPage } from './pages/show.js';

// These repeat the arguments that they pass on. Other reports can be too large to copy.
const QUOTES_ARGUMENTS: readonly (keyof CommandReports)[] = ['build', 'doctor', 'pack', 'run', 'scope'];
const EXIT_CODES: Record<Verdict, number> = { ok: 0, failed: 1, unproven: 3 };

/** Calls the API for a parsed command line, prints what comes back, and gives the exit code. */
export async function execute<Name extends keyof CommandReports>(
  { name, flags, args, call, keepsStdout }: Invocation<Name>,
  redact: Redact,
): Promise<number> {
  const { verbose = false, json, junit, logFile, configFile, ...given } = flags;
  const signal = cancelOnSignals();
  const progress = new ProgressDisplay({
    ...styleOf(process.stderr),
    stream: process.stderr,
    interactive: isInteractive(process.stderr),
    rawOutput: verbose,
  });
  let logger: Logger | undefined;
  let notes: string[] = [];

  try {
    if (keepsStdout && json) {
      throw new PackagingError('usage', 'The file and the JSON cannot share standard output.', {
        fix: 'Leave out --json, or give --out a folder.',
      });
    }
    const where = { cwd: process.cwd(), env: process.env };
    if (junit !== undefined) api.assertOutputFile('junit', junit, where);
    if (logFile !== undefined)
      logger = await openLogger(api.assertOutputFile('logFile', logFile, where), redact);
    logger?.info({ command: name }, 'started');
    const context = { ...given, ...where, signal, logger };
    const configured = await api.readConfig(name, { ...context, configFile, args });
    notes = configured.notes;
    const shared = { ...configured.options, ...context };
    const hide = <Data>(data: Data): Data =>
      QUOTES_ARGUMENTS.includes(name) ? mapTexts(data, redact) : data;
    const forPages: api.PageOptions['forPages'] = (report) => reportWithFlags(hide(report));
    const typed: api.Excuses = { ...given };
    const withDefaults = <Flags extends object>(own: Flags): Flags & api.ProgramOptions => {
      Object.assign(typed, withoutUndefined(own));
      return {
        ...shared,
        ...withoutUndefined(own),
        forPages,
        onProgress: (event) => progress.show(hide(event)),
      };
    };
    const result = await call(api, withDefaults, writeOut).finally(() => progress.end());
    const report = reportWithFlags(api.creditConfig(hide(result), configured, typed));
    logger?.info({ verdict: report.verdict }, 'finished');

    // Each output is tried whatever became of the other, and neither adds to the one JSON document.
    const exitCodeOf = (writing: Promise<void>): Promise<number> =>
      writing.then(
        () => EXIT_CODES[report.verdict],
        (error: unknown) => printError(error, { redact }),
      );
    if (keepsStdout) printRemarks(report, verbose);
    const printed = await exitCodeOf(keepsStdout ? Promise.resolve() : printReport(name, report, flags));
    if (junit === undefined) return printed;
    return Math.max(printed, await exitCodeOf(api.writeJunit(report, junit, { ...shared, name })));
  } catch (error) {
    logger?.warn({ err: error }, 'failed');
    const exitCode = await printError(error, { json, notes, redact });
    return signal.aborted ? Number(signal.reason) : exitCode;
  }
}

function withoutUndefined<Flags extends object>(flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined)) as Flags;
}

/** Reports a command line that could not be parsed, in the same form as any other error. */
export function reportUsageError(
  error: CommanderError,
  argv: string[],
  command: string | undefined,
  redact: Redact,
): Promise<number> {
  const [reason = '', hint = ''] = error.message
    .replace(/^error: /, '')
    // The value of an unknown option may be a secret, whatever became of its name.
    .replace(/^(unknown option '[^'=]*)=.*'/s, "$1'")
    .split('\n');
  const message =
    error.code === 'commander.help'
      ? 'No command was given.'
      : reason.charAt(0).toUpperCase() + reason.slice(1);
  const fix =
    `${hint.replace(/^\(|\)$/g, '')} See: carla-package ${command ? `${command} ` : ''}--help`.trim();
  return printError(new PackagingError('usage', message, { fix }), { json: argv.includes('--json'), redact });
}
