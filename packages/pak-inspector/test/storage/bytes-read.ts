import { statSync } from 'node:fs';
import { vi } from 'vitest';
import { FileSource } from '../../src/io/file-source.js';

/** How many times over a job reads a file. Worker threads are handed an archive's bytes, so none escapes the count. */
export async function timesRead(path: string, job: () => Promise<unknown>) {
  const { read } = FileSource.prototype;
  let total = 0;
  const spy = vi.spyOn(FileSource.prototype, 'read').mockImplementation(async function (
    this: FileSource,
    ...args
  ) {
    const count = await read.apply(this, args);
    if (this.place?.path === path) total += count;
    spy.mockClear();
    return count;
  });
  await job().finally(() => spy.mockRestore());
  return total / statSync(path).size;
}
