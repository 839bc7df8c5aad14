import type { Decoder } from '@carla/pak-inspector';
import type { CommandOptions } from './context.js';

/** Runs a job with the caller's decoder, or else with `ooz-wasm` if the user has installed it. */
export async function withDecoder<T>(
  options: CommandOptions & { decoder?: Decoder },
  job: (decoder: Decoder | undefined) => Promise<T>,
): Promise<T> {
  if (options.decoder) return job(options.decoder);
  const { loadOodleDecoder } = await import('@carla/pak-inspector');
  const decoder = await loadOodleDecoder({ searchFrom: options.cwd === undefined ? [] : [options.cwd] });
  try {
    return await job(decoder);
  } finally {
    await decoder?.close();
  }
}
