import { closeSync, futimesSync, mkdirSync, openSync, writeFileSync } from 'node:fs';

/** @param {import('./write-batch.js').WriteTask} task */
export default function run({ folders, files, bytes }) {
  const now = new Date();
  for (const folder of folders) mkdirSync(folder);
  for (const { path, start, end, permissions, modifiedMs } of files) {
    const file = openSync(path, 'wx', permissions);
    try {
      writeFileSync(file, bytes.subarray(start, end));
      if (!Number.isNaN(modifiedMs)) futimesSync(file, now, new Date(modifiedMs));
    } finally {
      closeSync(file);
    }
  }
}
