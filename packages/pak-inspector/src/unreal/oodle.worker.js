// The script of the decoder's process. See decoder-process.ts for the other end.
import { on } from 'node:events';
import { readSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import hashBatch from './hash.worker.js';

/** @typedef {import('./decoder-process.js').Job} Job */
/** @typedef {import('./decoder-process.js').PipedTask} PipedTask */
/** @typedef {import('./decoder-process.js').Reply} Reply */
/** @typedef {import('./built-in-codecs.js').Decode} Decode */

// Standard input closes when the parent dies. A thread waits for that, since damaged data can send this one into a loop.
// That thread must not block: loading the native BLAKE3 asks every thread for a report, and waits for the answer.
const END_WITH_PARENT = `import('node:fs').then((fs) =>
  fs.read(0, () => process.kill(process.pid, 'SIGKILL')));`;
const BYTES_PIPE = 4;

let received = Buffer.alloc(0);

new Worker(END_WITH_PARENT, { eval: true });
void serve(process.argv[2] ?? '');

/** @param {string} moduleUrl */
async function serve(moduleUrl) {
  const jobs = on(process, 'message');
  /** @type {Decode} */
  let decompress;
  try {
    const ooz = await import(moduleUrl);
    // This form saves a copy. Its result is valid until the next block, by when it has been hashed or sent.
    decompress = ooz.decompressUnsafe ?? ooz.decompress;
  } catch (error) {
    return send({ kind: 'unloadable', reason: String(error) });
  }
  send({ kind: 'loaded' });
  for await (const [job] of jobs)
    send(await answer(job.whereabouts?.piped === undefined ? job : withBytes(job), decompress));
}

/**
 * @param {PipedTask} task
 * @returns {Job}
 */
function withBytes({ whereabouts: { piped, offset }, ...task }) {
  if (received.length < piped) received = Buffer.allocUnsafeSlow(2 * piped);
  for (let filled = 0; filled < piped;) {
    const count = readSync(BYTES_PIPE, received, filled, piped - filled, null);
    if (count === 0) process.exit(1);
    filled += count;
  }
  return { ...task, whereabouts: { bytes: received.subarray(0, piped), offset } };
}

/**
 * @param {Job} job
 * @param {Decode} decompress
 * @returns {Promise<Reply>}
 */
async function answer(job, decompress) {
  try {
    const result = 'block' in job ? decompress(job.block, job.decodedSize) : await hashBatch(job, decompress);
    return { kind: 'done', result };
  } catch (error) {
    // A refusal is a plain Error. Anything else is a trap, which can leave the decoder broken for good.
    const isRefusal = error instanceof Error && error.name === 'Error';
    return { kind: isRefusal ? 'refused' : 'crashed', reason: String(error) };
  }
}

/** @param {Reply} reply */
function send(reply) {
  process.send?.(reply);
}
