// Decodes every block of a container on all cores, and checks nothing. `decoder-loop UTOC DECODER_URL`.
import { openSync, readSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { compressedBlocks } from '../data/stored-blocks.js';

const [utoc = '', decoderUrl = ''] = process.argv.slice(2);
const threads = availableParallelism();
for (let thread = 1; isMainThread && thread < threads; thread++)
  new Worker(new URL(import.meta.url), { argv: [utoc, decoderUrl], workerData: thread });

const { decompressUnsafe } = (await import(decoderUrl)) as typeof import('ooz-wasm');
const blocks = compressedBlocks(utoc);
const ucas = openSync(utoc.replace(/utoc$/, 'ucas'), 'r');
const buffer = Buffer.allocUnsafe(256 * 1024);
const [own, share] = [isMainThread ? 0 : (workerData as number), Math.ceil(blocks.length / threads)];
for (const { offset, storedSize, size } of blocks.slice(own * share, (own + 1) * share))
  decompressUnsafe(buffer.subarray(0, readSync(ucas, buffer, 0, storedSize, offset)), size);
