// The least that a walk could do: list a folder, and read the first bytes of each file. `plain-loop FOLDER`.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';

const buffer = Buffer.allocUnsafe(16 * 1024);
const folders = process.argv.slice(2);
for (const folder of folders) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      folders.push(path);
    } else {
      const descriptor = openSync(path, 'r');
      readSync(descriptor, buffer, 0, buffer.length, 0);
      closeSync(descriptor);
    }
  }
}
