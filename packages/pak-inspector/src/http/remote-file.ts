import { PackagingError } from '@carla/report';
import pLimit from 'p-limit';
import type { ByteSource } from '../io/byte-source.js';
import { KiB, MiB } from '../io/limits.js';
import type { UrlOptions } from './options.js';
import { Resource, type ResourceFacts } from './resource.js';

/** One request that is being read. */
interface Run {
  pieces: AsyncGenerator<Buffer, undefined>;
  piece: Buffer;
  /** The offset of `piece` in the file. */
  start: number;
  end: number;
  /** Where the reads in a row began that led to this request. */
  origin: number;
}

const SHORTEST_REQUEST = 64 * KiB;
const LONGEST_REQUEST = 256 * MiB;
// Passing over this much costs less than the round trip of a new request.
const LONGEST_GAP = 256 * KiB;

/** A file on a server, read by ranges. The longer it is read in order, the more each request asks for. */
export class RemoteFile implements ByteSource {
  /** Zero when the server does not say. */
  readonly size: number;
  /** When false, it can only be downloaded from its start. */
  readonly hasRanges: boolean;
  private readonly oneAtATime = pLimit(1);
  private run: Run | undefined;

  private constructor(
    readonly resource: Resource,
    readonly facts: ResourceFacts,
    private readonly head: Buffer,
  ) {
    this.size = facts.size ?? 0;
    this.hasRanges = facts.hasRanges && facts.size !== undefined;
  }

  /** Fetches the first bytes, which shows whether the file is there. */
  static async open(url: string, options: UrlOptions): Promise<RemoteFile> {
    const resource = new Resource(url, options);
    try {
      const pieces: Buffer[] = [];
      for await (const piece of resource.pieces(0, SHORTEST_REQUEST)) pieces.push(piece);
      const head = Buffer.concat(pieces);
      if (/^\s*[<{]/.test(head.toString('utf8', 0, KiB))) {
        const message = `${resource.shown} is a web page or an error message, not an archive.`;
        throw new PackagingError('unknown-input', message, {
          fix: 'Give the link to the file itself. A server or proxy may also want you to log in first.',
        });
      }
      return new RemoteFile(resource, resource.facts as ResourceFacts, head);
    } catch (error) {
      await resource.close();
      throw error;
    }
  }

  read(target: Buffer, offset: number): Promise<number> {
    return this.oneAtATime(async () => {
      const wanted = Math.max(0, Math.min(target.length, this.size - offset));
      let filled = this.head.subarray(offset).copy(target);
      while (filled < wanted) {
        const run = await this.runFor(offset + filled, wanted - filled);
        filled += run.piece.subarray(offset + filled - run.start).copy(target, filled);
        if (filled === wanted) break;
        run.start += run.piece.length;
        run.piece = (await run.pieces.next()).value ?? Buffer.alloc(0);
        if (run.piece.length === 0) run.end = run.start;
      }
      return filled;
    });
  }

  isFar(): boolean {
    return false;
  }

  release(): Promise<void> {
    return this.oneAtATime(async () => {
      await this.run?.pieces.return(undefined);
      this.run = undefined;
      await this.resource.close();
    });
  }

  private async runFor(offset: number, length: number): Promise<Run> {
    const { run } = this;
    const isInOrder = run && offset >= run.start && offset <= run.start + run.piece.length + LONGEST_GAP;
    if (isInOrder && offset < run.end) return run;
    await run?.pieces.return(undefined);
    const origin = isInOrder ? run.origin : offset;
    const ahead = Math.min(Math.max(offset - origin, SHORTEST_REQUEST), LONGEST_REQUEST);
    const end = Math.min(offset + Math.max(length, ahead), this.size);
    const pieces = this.resource.pieces(offset, end);
    return (this.run = { pieces, piece: Buffer.alloc(0), start: offset, end, origin });
  }
}
