import { MessageChannel, type MessagePort } from 'node:worker_threads';

let closedPort: MessagePort | undefined;

/**
 * Frees the memory behind buffers at once, by sending it through a closed port. The garbage collector would let tens of
 * megabytes pile up first. Every view of that memory is empty afterwards. A view that covers only a part of its memory
 * is left alone.
 */
export function free(...views: ArrayBufferView[]): void {
  if (closedPort === undefined) (closedPort = new MessageChannel().port1).close();
  // A small Buffer is a part of Node's pool, which is not ours to give.
  const whole = views.filter(({ buffer, byteLength }) => byteLength === buffer.byteLength);
  closedPort.postMessage(
    null,
    whole.map(({ buffer }) => buffer as ArrayBuffer),
  );
}
