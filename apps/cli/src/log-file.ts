import { openSync, writeFileSync } from 'node:fs';
import { isSystemError, withTypedErrors, type Logger } from '@carla/report';
import type { Redact } from './secrets.js';
import { printAside } from './terminal/output.js';

/** A logger that appends JSON lines. If the file stops taking them, it says so once and the job goes on. */
export function openLogger(path: string, redact: Redact): Promise<Logger> {
  return withTypedErrors(undefined, async () => {
    const { default: pino } = await import('pino');
    let descriptor: number | undefined = openSync(path, 'a');
    const write = (record: string): void => {
      try {
        if (descriptor !== undefined) writeFileSync(descriptor, redact(record));
      } catch (error) {
        if (!isSystemError(error)) throw error;
        descriptor = undefined;
        printAside(`Warning: nothing more is logged to ${path} (${error.message}).`);
      }
    };
    const logger: Logger = pino({ level: 'debug' }, { write });
    return logger;
  });
}
