import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { PackagingError } from '@carla/report';
import { reasonOf } from '../io/faults.js';
import { createTurns } from '../io/jobs.js';
import type { Decoder } from '../unreal/codecs.js';
import { findOodleModule } from '../unreal/find-oodle.js';

/** A decoder that holds a worker thread. The thread never keeps the process alive. */
export interface OodleDecoder extends Decoder {
  /** Stops the thread. A later block starts another. */
  close(): Promise<void>;
}

/** Options of {@link loadOodleDecoder}. */
export interface OodleOptions {
  /** Folders from which to look for `ooz-wasm`, before looking beside this library. Name none inside a package: its code would run. */
  searchFrom?: readonly string[];
}

type Reply = { decoded: Uint8Array } | { reason: string; crashed: boolean };

// A block takes about a millisecond; this only ends a decoder that damaged input has sent into a loop.
const HANG_MS = 20_000;

/**
 * Finds `ooz-wasm`, which is GPL-licensed and which users therefore install themselves.
 * Nothing is loaded until the first block is decoded.
 *
 * @returns undefined when it is not installed
 */
export function loadOodleDecoder({ searchFrom = [] }: OodleOptions = {}): Promise<OodleDecoder | undefined> {
  const moduleUrl = findOodleModule(searchFrom);
  return Promise.resolve(moduleUrl === undefined ? undefined : new WorkerDecoder(moduleUrl));
}

class WorkerDecoder implements OodleDecoder {
  readonly methods = ['Oodle'];
  private worker: Worker | undefined;
  private readonly inTurn = createTurns();

  constructor(readonly moduleUrl: string) {}

  decode(block: Uint8Array, decodedSize: number): Promise<Uint8Array> {
    const copy = new Uint8Array(block);
    return this.inTurn(() => this.send(copy, decodedSize));
  }

  close(): Promise<void> {
    return this.inTurn(() => this.stop());
  }

  private async send(block: Uint8Array<ArrayBuffer>, decodedSize: number): Promise<Uint8Array> {
    const worker = (this.worker ??= await this.start());
    const lost = new AbortController();
    const giveUp = (): void => lost.abort();
    const timer = setTimeout(giveUp, HANG_MS);
    worker.once('exit', giveUp);
    worker.postMessage({ block, decodedSize }, [block.buffer]);
    const reply = await once(worker, 'message', { signal: lost.signal }).then(
      ([message]) => message as Reply,
      (error: unknown): Reply => ({ reason: reasonOf(error), crashed: true }),
    );
    clearTimeout(timer);
    worker.off('exit', giveUp);
    if ('decoded' in reply) return reply.decoded;
    if (reply.crashed) await this.stop();
    throw new Error(reply.reason);
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(new URL('./oodle.worker.js', import.meta.url), {
      workerData: this.moduleUrl,
      execArgv: [],
    });
    // Listening for messages holds the process only while a reply is awaited.
    worker.unref();
    try {
      await once(worker, 'message');
    } catch (error) {
      // Any of the codes for bad input would be blamed on the container.
      throw new PackagingError('usage', `The Oodle decoder ooz-wasm does not load: ${reasonOf(error)}`, {
        fix: 'Install it again, or remove it.',
        cause: error,
      });
    }
    return worker;
  }

  private async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}
