import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as inspector from '@carla/pak-inspector';
import { findLayout, isSourceTree } from '@carla/rules';
import { command, type CommandOptions } from './context.js';

type DecoderOptions = CommandOptions & { decoder?: inspector.Decoder };

/**
 * Runs a job with the caller's decoder, or else with `ooz-wasm` if the user has installed it.
 *
 * @param inspected absolute paths of what the job reads, from inside which no code is loaded
 */
export async function withDecoder<T>(
  options: DecoderOptions,
  job: (decoder: inspector.Decoder | undefined) => Promise<T>,
  inspected: readonly (string | undefined)[] = [],
): Promise<T> {
  if (options.decoder) return job(options.decoder);
  const { loadOodleDecoder } = await import('@carla/pak-inspector');
  const decoder = await loadOodleDecoder({
    searchFrom: options.cwd === undefined ? [] : ownFolder(options.cwd, inspected),
  });
  try {
    return await job(decoder);
  } finally {
    await decoder?.close();
  }
}

/** Runs a command that reads a package. */
export function withInspector<T>(
  options: DecoderOptions,
  job: (library: typeof inspector, decoder: inspector.Decoder | undefined) => Promise<T>,
  inspected?: readonly (string | undefined)[],
): Promise<T> {
  return command(options, () =>
    withDecoder(options, async (decoder) => job(await import('@carla/pak-inspector'), decoder), inspected),
  );
}

/** The nearest folder at or above `cwd` that lies in no package and in nothing that is being read, if there is one. */
function ownFolder(cwd: string, inspected: readonly (string | undefined)[]): string[] {
  const real = (path: string | undefined): string | undefined =>
    path && unlessRefused(() => realpathSync(path));
  const foreign = inspected.map(real);
  const folders = upFrom(real(cwd) ?? cwd);
  const outermost = folders.findLastIndex((folder) => foreign.includes(folder) || isPackage(folder));
  return folders.slice(outermost + 1, outermost + 2);
}

function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}

function isPackage(folder: string): boolean {
  const list = (path: string): string[] | undefined => unlessRefused(() => readdirSync(join(folder, path)));
  const { line, top } = findLayout(list);
  return line !== undefined && top === '' && !isSourceTree(list);
}

function unlessRefused<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
