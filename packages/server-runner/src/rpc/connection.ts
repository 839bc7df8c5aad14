import { connect, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { ServerFault } from './fault.js';
import { Framer } from './framing.js';
import { decodeReply, encodeRequest } from './messages.js';

/** Never a name, which may resolve to `::1`, where CARLA does not listen. */
export const LOOPBACK = '127.0.0.1';

const MAX_REPLY_BYTES = 16_000_000;

/** One connection to a server on this machine, for one call at a time. It ends when `signal` fires. */
export class Connection {
  readonly #socket: Socket;
  readonly #pieces: AsyncIterator<Buffer, undefined>;
  #lastId = 0;

  constructor(
    port: number,
    readonly signal: AbortSignal,
  ) {
    // The call that next reads is told of any error.
    this.#socket = connect({ host: LOOPBACK, port, noDelay: true }).on('error', () => undefined);
    this.#pieces = addAbortSignal(signal, this.#socket)[Symbol.asyncIterator]();
  }

  /** @throws {ServerFault} */
  async call(method: string, args: readonly unknown[], maxBytes = MAX_REPLY_BYTES): Promise<unknown> {
    const id = ++this.#lastId;
    const framer = new Framer(maxBytes);
    this.#socket.write(encodeRequest(id, method, args));
    try {
      for (;;) {
        const message = framer.add(await this.#read(method));
        if (message !== undefined) return decodeReply(message, id);
      }
    } catch (error) {
      throw error instanceof RangeError ? malformed(method, error.message) : error;
    }
  }

  close(): void {
    this.#socket.destroy();
  }

  async #read(method: string): Promise<Buffer> {
    const piece = await this.#pieces.next().catch(() => undefined);
    if (piece?.value !== undefined) return piece.value;
    throw this.signal.aborted
      ? new ServerFault('late', `did not answer ${method}`)
      : new ServerFault('closed', `closed the connection instead of answering ${method}`);
  }
}

export function malformed(method: string, reason: string): ServerFault {
  return new ServerFault('malformed', `gave a reply to ${method} that cannot be used (${reason})`);
}
