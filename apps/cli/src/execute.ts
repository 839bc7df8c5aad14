import { openSync } from 'node:fs';
import * as api from '@carla/packaging';
import { PackagingError, withTypedErrors, type CommandReports, type Logger } from '@carla/report';
import { renderFindings, renderText } from '@carla/report/text';
import type { CommanderError } from 'commander';
import type { Invocation } from './commands/invocation.js';
import { cancelOnSignals } from './terminal/cancellation.js';
import { isInteractive, wantsColor } from './terminal/color.js';
import { printError, printJson } from './terminal/output.js';
import { ProgressDisplay } from './terminal/progress.js';

/** Calls the API for a parsed command line, prints what comes back, and gives the exit code. */
export async function execute<Name extends keyof CommandReports>({
  name,
  flags,
  call,
}: Invocation<Name>): Promise<number> {
  const { root, strict, ignore, verbose = false, json, junit, logFile } = flags;
  const signal = cancelOnSignals();
  const aside = { color: wantsColor(process.stderr) };
  const progress = new ProgressDisplay({
    ...aside,
    stream: process.stderr,
    interactive: isInteractive(process.stderr),
    rawOutput: verbose,
  });
  let logger: Logger | undefined;

  try {
    logger = logFile === undefined ? undefined : await openLogger(logFile);
    logger?.info({ command: name }, 'started');
    const shared = { root, strict, ignore, signal, logger, cwd: process.cwd(), env: process.env };
    const report = await call(api, { ...shared, onProgress: (event) => progress.show(event) }).finally(() =>
      progress.end(),
    );
    logger?.info({ ok: report.ok }, 'finished');

    if (json) {
      printJson(report);
    } else {
      process.stdout.write(renderText(name, report, { color: wantsColor(process.stdout), verbose }));
      // A listing keeps standard output to itself.
      if (name === 'list') process.stderr.write(renderFindings(report.findings, aside));
    }
    const exitCode = report.ok ? 0 : 1;
    if (junit === undefined) return exitCode;
    // The report is out, so a file that cannot be written costs neither it nor the one JSON document.
    return await api.writeJunit(report, junit, { ...shared, name }).then(
      () => exitCode,
      (error: unknown) => printError(error, false),
    );
  } catch (error) {
    logger?.warn({ err: error }, 'failed');
    const exitCode = printError(error, json);
    return signal.aborted ? Number(signal.reason) : exitCode;
  }
}

/** Reports a command line that could not be parsed, in the same form as any other error. */
export function reportUsageError(error: CommanderError, argv: string[], command: string | undefined): number {
  const [reason = '', hint = ''] = error.message.replace(/^error: /, '').split('\n');
  const message =
    error.code === 'commander.help'
      ? 'No command was given.'
      : reason.charAt(0).toUpperCase() + reason.slice(1);
  const fix =
    `${hint.replace(/^\(|\)$/g, '')} See: carla-package ${command ? `${command} ` : ''}--help`.trim();
  return printError(new PackagingError('usage', message, { fix }), argv.includes('--json'));
}

function openLogger(path: string): Promise<Logger> {
  return withTypedErrors(undefined, async () => {
    const { default: pino } = await import('pino');
    const logger: Logger = pino(
      { level: 'debug' },
      pino.destination({ dest: openSync(path, 'a'), sync: true }),
    );
    return logger;
  });
}
