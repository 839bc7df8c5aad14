import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { PackagingError } from '@carla/report';
import pLimit from 'p-limit';
import type { HashTask } from './hash-task.js';

/** What the process is asked: to decode one block, or to decode and hash a batch of chunks. */
export type Job = { block: Uint8Array; decodedSize: number } | HashTask;

/** A task whose bytes follow on the process's descriptor 4. */
export type PipedTask = Omit<HashTask, 'whereabouts'> & { whereabouts: { piped: number; offset: number } };

/** What the process says. It starts with `loaded` or `unloadable`, and then answers its jobs in order. */
export type Reply =
  | { kind: 'loaded' }
  | { kind: 'done'; result: Uint8Array | string[] }
  | { kind: 'unloadable' | 'refused' | 'crashed'; reason: string };

/** The process died, hung or was broken while it had the job. */
export class DecoderCrash extends Error {}

interface Waiting {
  resolve(result: Uint8Array | string[]): void;
  reject(error: Error): void;
  patienceMs: number;
}

const START_MS = 60_000;

/**
 * A child process that runs `ooz-wasm`, which is GPL-licensed and not safe on damaged input. It starts with the
 * first job at the latest, and again after a crash. While it has no job it does not keep this process alive.
 */
export class DecoderProcess {
  /** The number of jobs that have not been answered. */
  backlog = 0;
  private child: ChildProcess | undefined;
  private isLoaded = false;
  private current: Waiting | undefined;
  private timer: NodeJS.Timeout | undefined;
  // One job is sent at a time, so that a crash fails only the job that caused it.
  private readonly oneAtATime = pLimit(1);

  /** @param moduleUrl where `ooz-wasm` is */
  constructor(readonly moduleUrl: string) {}

  start(): void {
    this.child ??= this.fork();
  }

  /** @param patienceMs how long the job may take once its turn has come */
  run(job: HashTask, patienceMs: number): Promise<string[]>;
  run(job: Exclude<Job, HashTask>, patienceMs: number): Promise<Uint8Array>;
  run(job: Job, patienceMs: number): Promise<Uint8Array | string[]> {
    this.backlog++;
    return this.oneAtATime(() =>
      this.send(job, patienceMs).finally(() => {
        this.backlog--;
        this.current = undefined;
        clearTimeout(this.timer);
      }),
    );
  }

  /** Ends the process once its jobs are done. A later job starts another. */
  close(): Promise<void> {
    return this.oneAtATime(() => {
      this.kill();
      return Promise.resolve();
    });
  }

  private send(job: Job, patienceMs: number): Promise<Uint8Array | string[]> {
    return new Promise((resolve, reject) => {
      const child = (this.child ??= this.fork());
      this.current = { resolve, reject, patienceMs };
      this.restartTimer();
      // A job that cannot be sent is failed by the exit or the error that follows.
      if (!child.connected) return;
      if ('block' in job || 'path' in job.whereabouts) return void child.send(job, () => undefined);
      // A message is copied several times on its way, so a batch's bytes go through a pipe of their own.
      const { bytes, offset } = job.whereabouts;
      child.send(
        { ...job, whereabouts: { piped: bytes.length, offset } } satisfies PipedTask,
        () => undefined,
      );
      bytesPipeOf(child)?.write(bytes);
    });
  }

  private fork(): ChildProcess {
    const child = fork(new URL('./oodle.worker.js', import.meta.url), [this.moduleUrl], {
      // Our own flags, such as a loader or `--input-type`, are not meant for this script.
      execArgv: [],
      serialization: 'advanced',
      // Nothing is written to its input. The process ends when that pipe closes, which it does however we die.
      stdio: ['pipe', 'ignore', 'ignore', 'ipc', 'pipe'],
      // Ctrl-C at a terminal would otherwise reach it, and look like a crash.
      detached: true,
    });
    const lose = (reason: string): void => {
      if (this.child === child) this.lose(reason);
    };
    child.on('error', (error) => lose(error.message));
    child.on('close', (code, signal) => lose(`the decoder ended with ${signal ?? `exit code ${code}`}`));
    child.on('message', (reply) => {
      if (this.child === child) this.receive(reply as Reply);
    });
    child.unref();
    child.channel?.unref();
    (child.stdin as Socket | null)?.unref();
    bytesPipeOf(child)
      ?.on('error', () => undefined)
      .unref();
    return child;
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'done') this.current?.resolve(reply.result);
    else if (reply.kind === 'refused') this.current?.reject(new Error(reply.reason));
    else if (reply.kind === 'loaded') {
      this.isLoaded = true;
      if (this.current !== undefined) this.restartTimer();
    } else this.lose(reply.reason);
  }

  private lose(reason: string): void {
    this.current?.reject(this.isLoaded ? new DecoderCrash(reason) : doesNotLoad(reason));
    this.kill();
  }

  private kill(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
    this.isLoaded = false;
  }

  /** The timer ends a process that hangs. It is also what keeps this process alive until the answer comes. */
  private restartTimer(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => this.lose('the decoder does not answer'),
      this.isLoaded ? this.current?.patienceMs : START_MS,
    );
  }
}

/** The process behind a decoder, if that is `ooz-wasm`. It can hash too, and so can more of its kind. */
export function processOf(decoder: object | undefined): DecoderProcess | undefined {
  return decoder !== undefined && 'process' in decoder && decoder.process instanceof DecoderProcess
    ? decoder.process
    : undefined;
}

function bytesPipeOf(child: ChildProcess): Socket | undefined {
  // A process that could not be started has no pipes.
  return (child.stdio as ChildProcess['stdio'] | undefined)?.[4] as Socket | undefined;
}

// The error for a decoder that cannot be loaded. Its code is `usage`, because any other code would blame the container.
function doesNotLoad(reason: string): PackagingError {
  return new PackagingError('usage', `The Oodle decoder ooz-wasm does not load: ${reason}`, {
    fix: 'Install carla-package, or ooz-wasm, again.',
  });
}
