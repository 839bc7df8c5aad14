// Longer than stopping a build and putting its options back can take.
const LAST_RESORT_MS = 120_000;

/** Turns the signals that ask us to stop into an `AbortSignal`, whose reason is the exit code. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  const cancel = (exitCode: number): void => {
    controller.abort(exitCode);
    setTimeout(() => process.exit(exitCode), LAST_RESORT_MS).unref();
  };
  process.on('SIGINT', () => cancel(130));
  process.on('SIGTERM', () => cancel(143));
  // Node undoes `nohup`. A build that writes to no terminal loses nothing when the terminal goes.
  const needsTerminal = process.stdout.isTTY || process.stderr.isTTY;
  process.on('SIGHUP', () => {
    if (needsTerminal) cancel(143);
  });
  return controller.signal;
}
