import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** File contents by relative path. */
export type Files = Record<string, string | Uint8Array>;

/** Writes files and their folders. Scripts and programs become executable. */
export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    const start = Buffer.from(content.slice(0, 4)).toString();
    const isProgram = start.startsWith('#!') || start === '\x7fELF';
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { mode: isProgram ? 0o755 : 0o644 });
  }
}

/** Relative paths of the files below a folder, through symbolic links; none when it is absent. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    const kind = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    if (kind === undefined || entry.name === '.git') return [];
    return kind.isDirectory() ? listFiles(path).map((file) => `${entry.name}/${file}`) : [entry.name];
  });
}

/** The files below a folder, with their contents. */
export function readFiles(folder: string): Files {
  return Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

/** The same files, one folder down. */
export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** Replaces each `@NAME@` that has a value. */
export function fillIn(text: string, values: Record<string, string>): string {
  return text.replace(/@([A-Z_]+)@/g, (whole, name: string) => values[name] ?? whole);
}
