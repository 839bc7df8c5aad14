import type * as inspector from '@carla/pak-inspector';
import { command, type CommandOptions } from './context.js';
import { partFoldersAbove } from './outside-packages.js';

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
    searchFrom: options.cwd === undefined ? [] : partFoldersAbove(options.cwd, inspected).own.slice(0, 1),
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
