import { parentPort, workerData } from 'node:worker_threads';

/** @type {{ decompress(block: Uint8Array, decodedSize: number): Uint8Array<ArrayBuffer> }} */
const { decompress } = await import(workerData);

parentPort?.on('message', (/** @type {{ block: Uint8Array, decodedSize: number }} */ request) => {
  try {
    const decoded = decompress(request.block, request.decodedSize);
    parentPort?.postMessage({ decoded }, [decoded.buffer]);
  } catch (error) {
    // A refusal is a plain Error. Anything else is a trap, which can leave the decoder broken for good.
    const crashed = !(error instanceof Error) || error.name !== 'Error';
    parentPort?.postMessage({ reason: String(error), crashed });
  }
});
parentPort?.postMessage('ready');
