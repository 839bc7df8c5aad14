import { unescape } from 'node:querystring';
import { PackagingError, type Environment } from '@carla/report';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';
import { faultOfConnection, faultOfStatus, HttpFault } from './faults.js';
import type { UrlOptions } from './options.js';

/** The answer at the end of any redirects. Call `close` when done with it. */
export interface Reply {
  status: number;
  /** Who answered. */
  url: URL;
  header(name: string): string | undefined;
  /** The next piece of the body, or undefined at its end. */
  next(): Promise<Buffer | undefined>;
  close(): void;
}

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const DEFAULT_TIMEOUT_SECONDS = 30;

/** Makes single GET requests through the proxies that `env` names. Every wait has a time-out. */
export class HttpClient {
  private readonly agents = new Map<string, Dispatcher>();
  private readonly timeoutMs: number;

  constructor(private readonly options: UrlOptions) {
    this.timeoutMs = (options.http?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  }

  /** @throws {HttpFault} unless the reply is 200, 206 or 416 */
  async get(start: URL, range?: string): Promise<Reply> {
    for (let url = start, count = 0; count <= MAX_REDIRECTS; count++) {
      const reply = await this.request(url, range);
      if ([200, 206, 416].includes(reply.status)) return reply;
      reply.close();
      const location = REDIRECTS.includes(reply.status) ? reply.header('location') : undefined;
      if (location === undefined) throw faultOfStatus(reply.status, reply.header('retry-after'));
      url = redirectTarget(url, location);
    }
    throw new HttpFault(`it redirects more than ${MAX_REDIRECTS} times`, { isPassing: false });
  }

  /** Closes every connection. A later request opens another. */
  async close(): Promise<void> {
    const agents = [...this.agents.values()];
    this.agents.clear();
    await Promise.all(agents.map((agent) => agent.destroy()));
  }

  private async request(url: URL, range: string | undefined): Promise<Reply> {
    const login = `${unescape(url.username)}:${unescape(url.password)}`;
    const abort = new AbortController();
    const sending = this.agentFor(url).request({
      method: 'GET',
      origin: url.origin,
      path: url.pathname + url.search,
      signal: abort.signal,
      headers: {
        'user-agent': 'carla-package',
        'accept-encoding': 'identity',
        range,
        authorization: login === ':' ? undefined : `Basic ${Buffer.from(login).toString('base64')}`,
      },
    });
    const { statusCode: status, headers, body } = await this.inTime(sending, abort);
    // Closing a body early raises an error that nobody is waiting for.
    body.on('error', () => undefined);
    const pieces = body[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
    return {
      status,
      url,
      header: (name) => [headers[name]].flat()[0],
      next: async () => (await this.inTime(pieces.next(), abort)).value,
      close: () => void body.destroy(),
    };
  }

  /** One timer covers the proxy, the connection and the reply, and runs only while we wait for them. */
  private async inTime<T>(waiting: Promise<T>, request: AbortController): Promise<T> {
    const { signal } = this.options;
    let giveUp = (): void => undefined;
    const silence = new Promise<never>((_, reject) => {
      giveUp = () => reject(new Error(`the server sent nothing for ${this.timeoutMs / 1000} s`));
    });
    const timer = setTimeout(giveUp, signal?.aborted ? 0 : this.timeoutMs);
    signal?.addEventListener('abort', giveUp);
    try {
      return await Promise.race([waiting, silence]);
    } catch (error) {
      request.abort();
      signal?.throwIfAborted();
      throw faultOfConnection(error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
    }
  }

  private agentFor({ protocol }: URL): Dispatcher {
    const known = this.agents.get(protocol);
    if (known !== undefined) return known;
    const { env = {} } = this.options;
    const proxy = proxyFor(protocol, env);
    // An empty string, unlike undefined, keeps undici from looking in process.env.
    const agent = new EnvHttpProxyAgent({
      httpProxy: proxy,
      httpsProxy: proxy,
      noProxy: variable(env, 'no_proxy'),
      // Many proxies allow a tunnel only for https.
      proxyTunnel: false,
      connectTimeout: this.timeoutMs,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    this.agents.set(protocol, agent);
    return agent;
  }
}

/** Where a redirect leads. Credentials go along only to the same server, which may move from http to https. */
export function redirectTarget(from: URL, location: string): URL {
  const to = URL.parse(location, from.href);
  if (to === null || !['https:', from.protocol].includes(to.protocol))
    throw new HttpFault('it redirects to an address that is malformed or less secure', { isPassing: false });
  if (to.host === from.host && to.username === '')
    [to.username, to.password] = [from.username, from.password];
  return to;
}

/** The proxy for `http:` or `https:`, or an empty string for none. */
function proxyFor(protocol: string, env: Environment): string {
  const name = [`${protocol.slice(0, -1)}_proxy`, 'all_proxy'].find((one) => variable(env, one) !== '');
  if (name === undefined) return '';
  const value = variable(env, name);
  const proxy = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (proxy !== null && /^(?:https?|socks5):$/.test(proxy.protocol)) return proxy.href;
  throw new PackagingError('usage', `${name} does not hold the URL of an http, https or socks5 proxy.`, {
    fix: 'Write it as http://host:port, or unset it.',
  });
}

function variable(env: Environment, name: string): string {
  return (env[name] ?? env[name.toUpperCase()] ?? '').trim();
}
