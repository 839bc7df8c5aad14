import { STATUS_CODES } from 'node:http';
import { PackagingError } from '@carla/report';
import { reasonOf } from '../io/faults.js';

const CHECK_NETWORK = 'Check the URL, the network and the proxy variables, then run again.';
const CERTIFICATE_FAULT = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
// When a proxy refuses a tunnel, undici gives the status only in its message.
const PROXY_REFUSAL = /^Proxy response \((\d+)\)/;

/** A failed request. Its message never quotes a URL, as that may hold a secret. */
export class HttpFault extends Error {
  constructor(
    message: string,
    readonly details: {
      /** Whether the same request may work later. */
      isPassing: boolean;
      status?: number;
      /** No server is at that address, which is worth waiting out only if one was there before. */
      isUnreachable?: boolean;
      /** How long the server asked us to wait. */
      waitMs?: number;
      fix?: string;
    },
  ) {
    super(message);
  }

  /** @param shown the URL without its secrets */
  toError(shown: string, attempts: number): PackagingError {
    const { status, fix = CHECK_NETWORK } = this.details;
    const tries = attempts > 1 ? ` (${attempts} attempts)` : '';
    const code = status === 404 || status === 410 ? 'not-found' : 'io';
    return new PackagingError(code, `${shown} cannot be read: ${this.message}${tries}.`, {
      fix,
      cause: this,
    });
  }
}

/** The fault for a reply that does not hold the file. */
export function faultOfStatus(status: number, retryAfter = ''): HttpFault {
  const waitMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  const fixes: Partial<Record<number, string>> = {
    401: 'Give a user and password in the URL, as in https://user:password@host/file.',
    403: 'Check the URL and its credentials. A signed link may have expired.',
    404: 'Check the URL.',
    407: 'Give the user and password of the proxy in its variable.',
  };
  return new HttpFault(`the server answered ${status} ${STATUS_CODES[status] ?? ''}`.trim(), {
    isPassing: status === 408 || status === 429 || (status >= 500 && status !== 501),
    status,
    waitMs: waitMs > 0 ? waitMs : undefined,
    fix: fixes[status],
  });
}

/** The fault for an error of the connection. */
export function faultOfConnection(error: unknown): HttpFault {
  if (error instanceof HttpFault) return error;
  const { code = '' } = error as { code?: unknown };
  // With several addresses to try, Node reports an error that has a code and no message.
  const reason = reasonOf(error).trim() || String(code);
  const refusal = PROXY_REFUSAL.exec(reason)?.[1];
  if (refusal !== undefined) {
    const { isPassing, fix } = faultOfStatus(Number(refusal)).details;
    return new HttpFault(`the proxy answered ${refusal}`, {
      isPassing,
      fix: refusal === '407' ? fix : undefined,
    });
  }
  const isUnreachable = code === 'ENOTFOUND' || code === 'ECONNREFUSED';
  if (!CERTIFICATE_FAULT.test(String(code))) return new HttpFault(reason, { isPassing: true, isUnreachable });
  const fix = 'If you trust the authority that signed its certificate, name its file in NODE_EXTRA_CA_CERTS.';
  return new HttpFault(reason, { isPassing: false, fix });
}

/** Whether a file does not exist, as far as a server will say. S3 and others answer 403 for what they lack. */
export function isAbsent(error: unknown): boolean {
  const cause = error instanceof PackagingError ? error.cause : undefined;
  return cause instanceof HttpFault && !cause.details.isPassing && cause.details.status !== undefined;
}
