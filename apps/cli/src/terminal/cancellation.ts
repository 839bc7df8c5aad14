const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 143 };

// Longer than stopping a build and putting its options back can take.
const LAST_RESORT_MS = 120_000;

/** Turns the signals that ask us to stop into an `AbortSignal`, whose reason is the exit code. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const [signal, exitCode] of Object.entries(EXIT_CODES)) {
    process.on(signal, () => {
      controller.abort(exitCode);
      setTimeout(() => process.exit(exitCode), LAST_RESORT_MS).unref();
    });
  }
  return controller.signal;
}
