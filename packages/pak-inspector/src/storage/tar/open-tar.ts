import { Progress } from '@carla/kit';
import { sliceSource, type ByteSource } from '../../io/byte-source.js';
import { attempt } from '../../io/faults.js';
import { InflatedSource } from '../../io/inflated-source.js';
import { KeptSource } from '../../io/kept-source.js';
import { Members } from '../members.js';
import type { ArchiveContent, ArchiveReading } from '../store.js';
import { Tails } from '../tails.js';
import { scanTar, type Scan } from './scan-tar.js';

/** Reads a `.tar` to its end. Its members stay where they can be read at will. */
export async function openPlainTar(reading: ArchiveReading): Promise<ArchiveContent> {
  const { file, name, digests, task } = reading;
  const members = new Members(name);
  const progress = new Progress(task, `Reading ${name}`, file.size);
  const fault = await attempt(() =>
    scanTar(file, { members, digests, progress, tails: new Tails(() => undefined) }),
  );
  progress.finish();
  return { ...members.finish(fault), ...membersOf(file) };
}

/** Inflates a `.tar.gz` once, on one thread, as any gzip can be. */
export async function openGzippedTar(reading: ArchiveReading): Promise<ArchiveContent> {
  const { file, name, task } = reading;
  const progress = new Progress(task, `Reading ${name}`, file.size);
  const stream = new InflatedSource(file, 'gzip', progress);
  const content = await scanCompressed(stream, reading, { progress: new Progress(task) });
  stream.progress = new Progress(task);
  progress.finish();
  return content;
}

/** Reads a compressed tar to its end, and keeps what would otherwise take a second pass. */
export async function scanCompressed(
  stream: ByteSource,
  { name, digests, tailOf }: ArchiveReading,
  watchers: Pick<Scan, 'progress' | 'onMember'>,
): Promise<ArchiveContent> {
  const [members, tails] = [new Members(name), new Tails(tailOf)];
  try {
    const fault = await attempt(() => scanTar(stream, { members, digests, tails, ...watchers }));
    return { ...members.finish(fault), ...membersOf(new KeptSource(stream, tails.all())) };
  } finally {
    await stream.release();
  }
}

function membersOf(tar: ByteSource): Pick<ArchiveContent, 'open' | 'close'> {
  return { open: ({ position, size }) => sliceSource(tar, position, size), close: () => tar.release() };
}
