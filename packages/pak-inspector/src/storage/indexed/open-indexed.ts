import { firstWhere, Progress } from '@carla/kit';
import { fail, PackagingError } from '@carla/report';
import { sliceSource, type ByteSource } from '../../io/byte-source.js';
import { attempt, damaged, REPLACE_IT } from '../../io/faults.js';
import { Members } from '../members.js';
import { listedFromIndex, type ArchiveContent, type ArchiveReading } from '../store.js';
import { openGzippedTar, scanCompressed } from '../tar/open-tar.js';
import { addTarMember } from '../tar/scan-tar.js';
import { endOf, readTarMember, type TarMember } from '../tar/tar-member.js';
import { readArchiveIndex, wrongIndex, type ArchiveIndex } from './archive-index.js';
import { SpanSource } from './span-source.js';

/** Opens a `.tar.gz` through its index if it has one. The stream decides wherever the two differ. */
export async function openTarGz(reading: ArchiveReading): Promise<ArchiveContent> {
  const index = await attempt(() => readArchiveIndex(reading.file));
  if (index === undefined) return openGzippedTar(reading);
  if (!(index instanceof PackagingError)) {
    const content = await (reading.isPartial ? openFromIndex : scanInParallel)(index, reading);
    if (content !== undefined) return content;
  }
  // Only a plain reading can tell whether the stream or its index is at fault.
  const content = await openGzippedTar(reading);
  return content.isBroken ? content : withWrongIndex(content, reading.name);
}

/** Reads every byte, and takes the members from the tar itself. Undefined if it cannot be read this way. */
async function scanInParallel(
  { members, ...layout }: ArchiveIndex,
  reading: ArchiveReading,
): Promise<ArchiveContent | undefined> {
  const { file, name, task } = reading;
  const stream = new SpanSource(file, layout, new Progress(task));
  const progress = new Progress(task, `Reading ${name}`, layout.tarSize);
  // Each index entry is dropped once its member has been read, so that a million members are not held twice.
  const expected = members.splice(0).reverse();
  let differing = 0;
  const onMember = (member: TarMember): void => {
    if (!isSameMember(member, expected.pop())) differing++;
  };
  stream.isExhaustive = true;
  const content = await scanCompressed(stream, reading, { progress, onMember });
  stream.isExhaustive = false;
  progress.finish();
  if (content.isBroken) return undefined;
  return differing + expected.length === 0 ? content : withWrongIndex(content, name);
}

/** Lists from the index alone. A file's own header is compared with it before its content is believed. */
async function openFromIndex(
  { members: listed, ...layout }: ArchiveIndex,
  { file, name, task }: ArchiveReading,
): Promise<ArchiveContent> {
  const progress = new Progress(task);
  const stream = new SpanSource(file, layout, progress);
  const members = new Members(name);
  const fault = await attempt(async (): Promise<undefined> => {
    for (const member of listed) {
      addTarMember(members, member);
      const pause = progress.advance();
      if (pause !== undefined) await pause;
    }
  });
  const listing = members.finish(fault);

  const confirm = async (position: number): Promise<void> => {
    const number = firstWhere(listed, (member) => member.position >= position);
    const before = listed[number - 1];
    const actual = await readTarMember(stream, before === undefined ? 0 : endOf(before));
    if (typeof actual === 'string' || !isSameMember(actual, listed[number]))
      throw damaged("the archive's index does not agree with its content");
  };
  return {
    ...listedFromIndex(listing, name),
    open: ({ position, size }) => afterCheck(sliceSource(stream, position, size), () => confirm(position)),
    close: () => stream.release(),
  };
}

function afterCheck(source: ByteSource, check: () => Promise<void>): ByteSource {
  let checked: Promise<void> | undefined;
  return {
    ...source,
    peek: undefined,
    async read(target, offset) {
      await (checked ??= check());
      return source.read(target, offset);
    },
  };
}

function isSameMember(a: TarMember, b: TarMember | undefined): boolean {
  return (
    a.name === b?.name &&
    a.type === b.type &&
    a.size === b.size &&
    a.mode === b.mode &&
    a.modifiedMs === b.modifiedMs &&
    a.target === b.target &&
    a.position === b.position
  );
}

function withWrongIndex(content: ArchiveContent, name: string): ArchiveContent {
  const finding = fail('archive', `${name}: ${wrongIndex().message}`, REPLACE_IT);
  return { ...content, findings: [finding, ...content.findings.filter(({ status }) => status !== 'pass')] };
}
