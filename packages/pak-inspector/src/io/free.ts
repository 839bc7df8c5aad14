import { MessageChannel } from 'node:worker_threads';

/**
 * Gives back at once all the memory behind a buffer, by sending it through a closed port. The collector would let
 * tens of megabytes pile up first. Every view of that memory is empty afterwards.
 */
export function free({ buffer }: Uint8Array): void {
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(null, [buffer as ArrayBuffer]);
}
