import fs from 'node:fs';
import { open } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join, relative } from 'node:path';
import { vi } from 'vitest';
import { scratch } from './support.js';

const WRITES = [
  'fsyncSync',
  'mkdirSync',
  'renameSync',
  'rmdirSync',
  'rmSync',
  'unlinkSync',
  'utimesSync',
  'writeFileSync',
];

/** Calls `before` ahead of each write that a job makes. */
export async function watchingWrites(before, job) {
  const real = { ...fs };
  let isInside = false;
  for (const name of WRITES) {
    fs[name] = (...args) => {
      if (isInside) return real[name](...args);
      isInside = true;
      try {
        before(name, ...args);
        return real[name](...args);
      } finally {
        isInside = false;
      }
    };
  }
  syncBuiltinESMExports();
  try {
    return await job();
  } finally {
    // Node's own modules may have kept a wrapper.
    isInside = true;
    for (const name of WRITES) fs[name] = real[name];
    syncBuiltinESMExports();
  }
}

/** A copy of the release as a kill before each of the job's writes would leave it. */
export async function killedAtEachWrite(root, job) {
  const [temp, copies] = [scratch(), []];
  await watchingWrites((name) => {
    if (name === 'fsyncSync') return;
    copies.push(join(temp, String(copies.length)));
    fs.cpSync(root, copies.at(-1), { recursive: true, preserveTimestamps: true });
  }, job);
  return copies;
}

/** Stops a job ahead of its nth rename, and lets it write nothing more, as a kill would. */
export async function killAtRename(number, job) {
  let left = number;
  const stop = (name) => {
    if (name === 'renameSync') left--;
    if (left <= 0) throw new Error('killed');
  };
  await watchingWrites(stop, job).catch((error) => {
    if (left > 0) throw error;
  });
}

/** What a job renames, deletes and flushes, in order, with paths relative to the release. */
export async function writesAndFlushes(root, job) {
  const events = [];
  const note = (name, ...paths) => events.push([name, ...paths.map((path) => relative(root, path))]);
  const noteFlush = (descriptor) => note('flush', fs.readlinkSync(`/proc/self/fd/${descriptor}`));
  const sample = await open(root);
  await sample.close();
  const handles = Object.getPrototypeOf(sample);
  const { sync } = handles;
  const spy = vi.spyOn(handles, 'sync').mockImplementation(async function () {
    await sync.call(this);
    noteFlush(this.fd);
  });
  try {
    await watchingWrites((name, ...args) => {
      if (name === 'fsyncSync') noteFlush(args[0]);
      else
        note(name, ...args.slice(0, name === 'renameSync' ? 2 : 1).filter((arg) => typeof arg === 'string'));
    }, job);
  } finally {
    spy.mockRestore();
  }
  return events;
}
