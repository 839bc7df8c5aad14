import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Reads an input that was kept, so that whoever runs first does not pay for the disk. */
function cached(path: string): string {
  execFileSync('find', [path, '-type', 'f', '-exec', 'cat', '{}', '+'], { stdio: 'ignore' });
  return path;
}

/** Generated inputs. Each is made when a row first needs it. */
export class DataFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** The path of an input, after `generate` has written it if it is not there yet. */
  async get(name: string, generate: (path: string) => Promise<unknown>): Promise<string> {
    const path = join(this.path, name);
    if (existsSync(path)) return cached(path);
    console.error(`Generating ${name}`);
    const partial = join(this.path, `partial-${name}`);
    await rm(partial, { recursive: true, force: true });
    await generate(partial);
    await rename(partial, path);
    // Otherwise the kernel would write it out in the middle of a measurement.
    execFileSync('sync', ['-f', path]);
    return path;
  }
}
