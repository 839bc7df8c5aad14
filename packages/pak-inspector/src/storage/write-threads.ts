import { Threads } from '../io/threads.js';
import { WriteBatch, type Stamp, type WriteTask } from './write-batch.js';

/** What the main thread does for the threads. */
interface Writer {
  /** Gives a whole file its name. */
  place: (part: string, target: string) => void;
  /** Writes a file that a thread could not, so that faults are worded in one place. */
  write: (target: string, content: Uint8Array[], stamp: Stamp) => Promise<void>;
}

const BATCHES_PER_THREAD = 3;
const FILES_PER_THREAD = 1000;
// Beyond this, threads would wait for the one that reads.
const MOST_THREADS = 4;

/** Writes small files on several cores, because creating a file takes longer than reading and checking it. */
export class WriteThreads {
  private readonly threads: Threads<WriteTask, void>;
  private readonly underWay: { batch: WriteBatch; isWritten: Promise<boolean> }[] = [];
  private readonly spareMemory: Uint8Array[] = [];
  private next: WriteBatch | undefined;

  /** @param count the small files that are expected */
  constructor(
    count: number,
    private readonly writer: Writer,
  ) {
    const wanted = Math.min(count / FILES_PER_THREAD, MOST_THREADS);
    this.threads = new Threads(new URL('./write.worker.js', import.meta.url), wanted);
    this.threads.start();
  }

  get isInUse(): boolean {
    return this.threads.count > 0;
  }

  /** Takes a small file. Await the result, whose error is that of an earlier file. */
  add(target: string, content: readonly Uint8Array[], stamp: Stamp): Promise<void> | undefined {
    this.next ??= new WriteBatch(this.spareMemory.pop());
    this.next.add(target, content, stamp);
    return this.next.isFull ? this.flush(BATCHES_PER_THREAD * this.threads.count) : undefined;
  }

  /** @param leftUnderWay how many of the newest batches need not be waited for */
  async flush(leftUnderWay = 0): Promise<void> {
    if (this.next !== undefined) this.underWay.push({ batch: this.next, isWritten: this.send(this.next) });
    this.next = undefined;
    for (const { batch, isWritten } of this.underWay.slice(0, -leftUnderWay || Infinity)) {
      if (await isWritten) batch.place(this.writer.place);
      else {
        batch.discard();
        for (const file of batch.files()) await this.writer.write(...file);
      }
      this.underWay.shift();
      this.spareMemory.push(batch.task.bytes);
    }
  }

  /** Drops all that was not flushed. */
  async close(): Promise<void> {
    for (const { batch, isWritten } of this.underWay) await isWritten.then(() => batch.discard());
    await this.threads.close();
  }

  private async send({ task }: WriteBatch): Promise<boolean> {
    return (
      this.isInUse &&
      this.threads.run(task).then(
        () => true,
        () => false,
      )
    );
  }
}
