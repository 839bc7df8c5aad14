import { closeSync, futimesSync, mkdirSync, openSync, writeSync } from 'node:fs';

/** @param {import('./write-batch.js').WriteTask} task */
export default function run({ folders, paths, layout, bytes }) {
  const now = new Date();
  for (const folder of folders) mkdirSync(folder);
  paths.forEach((path, number) => {
    const [start = 0, end = 0, permissions, modifiedMs = NaN] = layout.slice(4 * number, 4 * number + 4);
    const file = openSync(path, 'wx', permissions);
    try {
      for (let at = start; at < end;) at += writeSync(file, bytes, at, end - at);
      if (!Number.isNaN(modifiedMs)) futimesSync(file, now, new Date(modifiedMs));
    } finally {
      closeSync(file);
    }
  });
}
