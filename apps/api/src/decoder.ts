import type * as inspector from '@carla/pak-inspector';
import { command, type CommandOptions } from './context.js';

type DecoderOptions = CommandOptions & { decoder?: inspector.Decoder };

/**
 * Runs a job with the caller's decoder, or else with the `ooz-wasm` that was installed with this package.
 * The working directory is never searched, since what lies there may have come with a download.
 */
export async function withDecoder<T>(
  options: DecoderOptions,
  job: (decoder: inspector.Decoder | undefined) => Promise<T>,
): Promise<T> {
  if (options.decoder) return job(options.decoder);
  const { createOodleDecoder } = await import('@carla/pak-inspector');
  const decoder = createOodleDecoder({ searchFrom: [import.meta.dirname] });
  try {
    return await job(decoder);
  } finally {
    await decoder.close();
  }
}

/** Runs a command that reads a package. */
export function withInspector<T>(
  options: DecoderOptions,
  job: (library: typeof inspector, decoder: inspector.Decoder | undefined) => Promise<T>,
): Promise<T> {
  return command(options, () =>
    withDecoder(options, async (decoder) => job(await import('@carla/pak-inspector'), decoder)),
  );
}
