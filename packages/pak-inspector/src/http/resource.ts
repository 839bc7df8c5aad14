import { setTimeout as sleep } from 'node:timers/promises';
import { shownAs } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { HttpClient, type Reply } from './client.js';
import { HttpFault } from './faults.js';
import type { UrlOptions } from './options.js';

/** What a server says of a file. */
export interface ResourceFacts {
  /** Undefined when the server does not say. */
  size: number | undefined;
  hasRanges: boolean;
  /** The `ETag` or else the `Last-Modified`, which changes when the file does. */
  version: string | undefined;
  modifiedMs: number;
  /** The `Content-Type`. */
  type: string | undefined;
}

const DEFAULT_RETRIES = 5;
const LONGEST_WAIT_MS = 120_000;

/** One file on a server. Its bytes come whole and from one version, however often the connection breaks. */
export class Resource {
  /** The URL without its secrets. */
  readonly shown: string;
  /** Known once the first piece has been asked for. */
  facts: ResourceFacts | undefined;
  private readonly url: URL;
  private readonly client: HttpClient;
  /** Where the redirects led. Going there directly saves a request, and keeps to one mirror. */
  private target: URL | undefined;
  private failure: PackagingError | undefined;
  private readonly stopping = new AbortController();
  private readonly options: UrlOptions & { signal: AbortSignal };

  constructor(url: string, options: UrlOptions) {
    this.options = {
      ...options,
      signal: AbortSignal.any([this.stopping.signal, options.signal ?? []].flat()),
    };
    this.shown = shownAs(url);
    this.url = parseUrl(url);
    this.client = new HttpClient(this.options);
  }

  /** The bytes from `start` up to `end`, or up to the end of the file if that comes first. */
  async *pieces(start = 0, end = Infinity): AsyncGenerator<Buffer, undefined> {
    let offset = start;
    for (let attempts = 1; offset < Math.min(end, this.facts?.size ?? Infinity); attempts++) {
      this.options.signal.throwIfAborted();
      if (this.failure !== undefined) throw this.failure;
      try {
        for await (const piece of this.attempt(offset, end)) {
          offset += piece.length;
          attempts = 1;
          yield piece;
        }
        if (this.facts?.size === undefined) return;
        // A server may send a shorter range than was asked for. The next request takes up the rest.
        attempts = 0;
      } catch (error) {
        if (!(error instanceof HttpFault)) throw error;
        await this.backOff(error, attempts);
      }
    }
  }

  /** Ends what is being read, and refuses any further reading. */
  stop(): Promise<void> {
    this.stopping.abort();
    return this.close();
  }

  /** Closes its connections. A later read opens another. */
  close(): Promise<void> {
    return this.client.close();
  }

  private async *attempt(start: number, end: number): AsyncGenerator<Buffer> {
    const isWhole = start === 0 && end === Infinity;
    const reply = await this.get(isWhole ? undefined : `bytes=${start}-${end === Infinity ? '' : end - 1}`);
    try {
      const { first, facts } = describe(reply);
      this.assertUnchanged(facts);
      this.target = reply.url;
      const last = Math.min(end, facts.size ?? Infinity);
      if (start >= last) return;
      if (first > start) throw new HttpFault('the server sent another part of it', { isPassing: false });
      // A server without ranges starts from the beginning, so what we have already is passed over.
      let at = first;
      for (let piece; (piece = await reply.next()) !== undefined; at += piece.length) {
        const wanted = piece.subarray(Math.max(0, start - at), Math.max(0, last - at));
        if (wanted.length > 0) yield wanted;
        // Reading a range to its end leaves the connection fit for the next request.
        if (at + piece.length > last) return;
      }
      if (this.facts?.size !== undefined && at <= start)
        throw new HttpFault('the reply ended early', { isPassing: true });
    } finally {
      reply.close();
    }
  }

  private async get(range: string | undefined): Promise<Reply> {
    const { target, url } = this;
    this.target = undefined;
    try {
      return await this.client.get(target ?? url, range);
    } catch (error) {
      // A signed link that a redirect gave expires, and the first URL then gives a new one.
      const mayHaveExpired = error instanceof HttpFault && !error.details.isPassing;
      if (!mayHaveExpired || target === undefined || target === url) throw error;
      return this.client.get(url, range);
    }
  }

  private assertUnchanged(facts: ResourceFacts): void {
    const known = (this.facts ??= facts);
    const hasSameSize = facts.size !== undefined && facts.size === known.size;
    const hasLostVersion = facts.version === undefined && known.version !== undefined;
    if (!hasSameSize && (facts.type !== known.type || hasLostVersion))
      throw new HttpFault('the server sent a web page or an error message in its place', { isPassing: true });
    const differs = (key: 'size' | 'version'): boolean =>
      facts[key] !== undefined && known[key] !== undefined && facts[key] !== known[key];
    if (!differs('size') && !differs('version')) return;
    const fix = 'Wait until it has been uploaded whole, then run again.';
    throw new HttpFault('it changed on the server while it was being read', { isPassing: false, fix });
  }

  private async backOff(fault: HttpFault, attempts: number): Promise<void> {
    const { http: { retries = DEFAULT_RETRIES, backOffSeconds = 1 } = {}, signal } = this.options;
    const { isPassing, isUnreachable, waitMs: askedMs = 0 } = fault.details;
    const isWrongAddress = isUnreachable === true && this.facts === undefined;
    if (!isPassing || isWrongAddress || attempts > retries || askedMs > LONGEST_WAIT_MS)
      throw (this.failure = fault.toError(this.shown, attempts));
    const waitMs = Math.max(askedMs, Math.min(LONGEST_WAIT_MS, backOffSeconds * 1000 * 2 ** (attempts - 1)));
    const message = `${this.shown}: ${fault.message}. Trying again in ${Math.ceil(waitMs / 1000)} s.`;
    this.options.logger?.warn({ url: this.shown, attempts }, fault.message);
    this.options.onProgress?.({ type: 'message', level: 'warn', message });
    await sleep(waitMs, undefined, { signal });
  }
}

/** @throws {PackagingError} `usage`, which does not quote the URL */
export function parseUrl(text: string): URL {
  const url = URL.parse(text);
  if (url !== null) return url;
  throw new PackagingError('usage', 'A URL is malformed.', {
    fix: 'Check its host and port. In a password, write / as %2F, ? as %3F and # as %23.',
  });
}

/** @returns also the offset of the reply's first byte */
function describe(reply: Reply): { first: number; facts: ResourceFacts } {
  const hasRanges = reply.status !== 200;
  const range = /^bytes (?:(\d+)-\d+|\*)\/(\d+|\*)$/i.exec(reply.header('content-range') ?? '');
  if (reply.status === 206 && range === null)
    throw new HttpFault('the server did not say which part of it was sent', { isPassing: false });
  const size = Number(hasRanges ? (range?.[2] ?? 0) : reply.header('content-length'));
  const modified = reply.header('last-modified');
  return {
    first: hasRanges ? Number(range?.[1] ?? 0) : 0,
    facts: {
      size: Number.isSafeInteger(size) ? size : undefined,
      hasRanges,
      version: reply.header('etag')?.replace(/^W\//, '') ?? modified,
      modifiedMs: Date.parse(modified ?? ''),
      type: reply.header('content-type'),
    },
  };
}
