import type { Phase } from './reports/build.js';
import type { Finding } from './reports/finding.js';

/** What a long job tells its caller. Later releases add types, so pass over unknown ones. */
export type TaskEvent =
  /** The checks before a build are done. */
  | { type: 'checked'; findings: Finding[] }
  /** A build has entered a phase. */
  | { type: 'phase'; phase: Phase }
  /** Work with a known amount; `total` may grow. */
  | { type: 'progress'; label: string; done: number; total: number; unit: 'bytes' | 'items' }
  /** Raw output of a child process, in pieces of any size. */
  | { type: 'output'; text: string }
  /** Something that a person should read now. */
  | { type: 'message'; level: 'info' | 'warn'; message: string };

/** The part of a pino logger that the libraries use. */
export type Logger = Record<'debug' | 'info' | 'warn', (fields: object, message: string) => void>;

/** Options of every long job. */
export interface TaskOptions {
  /** Ends the job with a `cancelled` error. */
  signal?: AbortSignal;
  onProgress?: (event: TaskEvent) => void;
  logger?: Logger;
}

/** Environment variables, shaped like `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;
