import { counted } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { readRange, type ByteSource, type Fetch } from '../../io/byte-source.js';
import { attempt, damaged, unsupported } from '../../io/faults.js';
import { keyNeeded, keyRejected } from '../aes.js';
import { canDecode, decoderNeeded, unknownMethods } from '../codecs.js';
import {
  emptyVerification,
  settled,
  type Access,
  type Container,
  type ContainerEntry,
  type Problem,
  type StoredHash,
  type Verifying,
  type VerifyJob,
} from '../container.js';
import { problemOf } from '../problem.js';
import { readFooter, type Footer } from './footer.js';
import { keySeemsWrong } from './key-check.js';
import { readPakIndex, type PakIndex } from './pak-index.js';
import { readPayload, readPayloadHash } from './payload.js';
import { headerSize, isEncrypted, onDisk, RecordFlag, type PakRecord } from './record.js';
import { checkRecords } from './verify.js';
import { PakVersion } from './version.js';

/** Opens a `.pak`, reading only its footer and indexes. */
export async function openPak(source: ByteSource, access: Access): Promise<Container> {
  const footer = await readFooter(source);
  if (footer === undefined) {
    throw damaged(
      source.size === 0 ? 'it is empty' : 'it has no .pak footer, so it is cut short or not a .pak',
    );
  }
  const index = await attempt(() => readPakIndex(source, footer, access.key));
  if (index instanceof PackagingError)
    throw footer.version === footer.layout ? index : unknownVersion(footer);

  const { key } = access;
  const isKeyUntried = key !== undefined && !footer.isIndexEncrypted;
  const isKeyWrong =
    isKeyUntried && (await attempt(() => keySeemsWrong(source, footer, index.records, key))) === true;
  return new Pak(source, footer, index, access, isKeyWrong ? keyRejected('its data') : undefined);
}

class Pak implements Container {
  readonly format = 'pak';
  readonly version: number;
  readonly entries: readonly ContainerEntry[];
  readonly deleted: readonly string[];
  readonly unlisted: PackagingError | undefined;
  readonly isNameless: boolean;
  readonly problems: Problem[];
  private readonly records: readonly PakRecord[];
  private readonly fetch: Fetch = (offset, length) => readRange(this.source, offset, length);

  constructor(
    private readonly source: ByteSource,
    private readonly footer: Footer,
    index: PakIndex,
    private readonly access: Access,
    /** Set when the key does not fit the data, which would then decrypt to noise. */
    private readonly wrongKey: PackagingError | undefined,
  ) {
    this.version = footer.version;
    ({ entries: this.entries, deleted: this.deleted, records: this.records } = index);
    const nameless = this.records.length - this.entries.length;
    this.isNameless = footer.version === footer.layout && nameless > 0;
    if (footer.version !== footer.layout) this.unlisted = unknownVersion(footer);
    else if (nameless > 0) {
      const message = `it has no full directory index, so the names of ${counted(nameless, 'file')} are lost`;
      this.unlisted = unsupported(
        message,
        'Repack it with the full directory index, as Unreal does by default.',
      );
    }
    const methods = this.records.map(({ method }) => method);
    this.problems = [
      ...this.rangeProblems(),
      ...this.unknownFlags(),
      ...(wrongKey === undefined ? [] : [problemOf(wrongKey)]),
      ...unknownMethods(methods, access.decoder),
    ];
  }

  locate(id: number): [number, number] {
    return [0, this.record(id).offset];
  }

  obstacle(id: number): PackagingError | undefined {
    const record = this.record(id);
    if (isEncrypted(record) && this.access.key === undefined) return keyNeeded();
    if (isEncrypted(record) && this.wrongKey !== undefined) return this.wrongKey;
    return canDecode(record.method, this.access.decoder) ? undefined : decoderNeeded(record.method ?? '');
  }

  async storedHash(id: number): Promise<StoredHash> {
    const record = this.record(id);
    const digest = record.sha1 ?? (await readPayloadHash(this.fetch, record, this.footer));
    return { algorithm: record.method === undefined && !isEncrypted(record) ? 'sha1' : 'packed', digest };
  }

  async *read(id: number): AsyncGenerator<Buffer> {
    const record = this.record(id);
    if (isEncrypted(record) && this.wrongKey !== undefined) throw this.wrongKey;
    yield* readPayload(this.fetch, record, this.footer, this.access);
  }

  expect(id: number, length = Infinity): void {
    const record = this.record(id);
    const stored = headerSize(record, this.footer) + onDisk(record, record.storedSize);
    this.source.expect?.(record.offset, Math.min(length, stored));
  }

  /**
   * The indexes were checked on opening. Structural depth also checks each record's header, and full depth each
   * payload.
   */
  verify(job: VerifyJob): Promise<Verifying> {
    const result = emptyVerification(job.depth);
    const checkDataFile = async (): Promise<void> => {
      const faults = await checkRecords(this.source, this.footer, this.records, job);
      if (job.depth === 'full') result.hashed = this.records.length - faults.length;
      const [first] = faults;
      if (first === undefined) return;
      const total = `${faults.length} of ${counted(this.records.length, 'file')} damaged`;
      const message = `${total}, starting with ${this.nameOf(first[0])}: ${first[1]}`;
      result.problems.push({ severity: 'damaged', message });
    };
    return Promise.resolve(job.depth === 'quick' ? settled(result) : { checkDataFile, finish: () => result });
  }

  private rangeProblems(): Problem[] {
    const outside = this.records.find(
      (record) =>
        record.offset + headerSize(record, this.footer) + onDisk(record, record.storedSize) >
        this.source.size,
    );
    if (outside === undefined) return [];
    return [{ severity: 'damaged', message: `${this.nameOf(outside)} lies past the end of the file` }];
  }

  private unknownFlags(): Problem[] {
    const unknown = this.records.reduce((all, { flags }) => all | flags, 0) & ~RecordFlag.All;
    return unknown === 0
      ? []
      : [{ severity: 'suspect', message: `entry flag 0x${unknown.toString(16)} is unknown` }];
  }

  private nameOf(record: PakRecord): string {
    return (
      this.entries.find(({ id }) => this.records[id] === record)?.path ?? `the file at byte ${record.offset}`
    );
  }

  private record(id: number): PakRecord {
    const record = this.records[id];
    if (record === undefined) throw new RangeError(`No record ${id}.`);
    return record;
  }
}

function unknownVersion({ version }: Footer): PackagingError {
  return unsupported(`.pak version ${version} is unknown (1 to ${PakVersion.Newest} are supported)`);
}
