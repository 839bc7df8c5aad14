import type * as inspector from '@carla/pak-inspector';
import { command, type CommandOptions } from './context.js';

/** Runs a job with the caller's decoder, or else with `ooz-wasm` if the user has installed it. */
export async function withDecoder<T>(
  options: CommandOptions & { decoder?: inspector.Decoder },
  job: (decoder: inspector.Decoder | undefined) => Promise<T>,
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

/** Runs a command that reads a package. */
export function withInspector<T>(
  options: CommandOptions & { decoder?: inspector.Decoder },
  job: (library: typeof inspector, decoder: inspector.Decoder | undefined) => Promise<T>,
): Promise<T> {
  return command(options, () =>
    withDecoder(options, async (decoder) => job(await import('@carla/pak-inspector'), decoder)),
  );
}
