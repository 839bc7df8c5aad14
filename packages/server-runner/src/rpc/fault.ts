/**
 * How a call went wrong.
 *
 * - `refused`: the server answered with an error, and can be asked more
 * - `malformed`: its answer is not CARLA's protocol, or is past a limit
 * - `closed`: the connection ended
 * - `late`: we stopped waiting
 */
export type FaultKind = 'refused' | 'malformed' | 'closed' | 'late';

/** The message continues "The server …", but for a refusal, which is in the server's own words. */
export class ServerFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

export function isFault(error: unknown, kind: FaultKind, words = ''): error is ServerFault {
  return error instanceof ServerFault && error.kind === kind && error.message.includes(words);
}

/** What a call gives, or the server's refusal of it. */
export function orRefusal<T>(call: Promise<T>): Promise<T | ServerFault> {
  return call.catch((error: unknown) => {
    if (isFault(error, 'refused')) return error;
    throw error;
  });
}
