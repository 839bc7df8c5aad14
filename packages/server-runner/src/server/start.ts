import { StringDecoder } from 'node:string_decoder';
import { startProcessGroup } from '@carla/build-runner/internal';
import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';
import { serverArguments } from './arguments.js';
import { OutputTail } from './output-tail.js';

/** A launcher that was started, with all its descendants. */
export interface Server {
  /** Fires when the launcher has ended, which it does when the server does. */
  ended: AbortSignal;
  /** Ends what is left of it. May be called again, and gives the same answer. */
  stop: () => Promise<Ending>;
}

/** How a server ended. */
export interface Ending {
  /** The launcher's exit code, or the name of the signal that ended it. */
  status: number | string;
  /** It outlived SIGTERM. */
  killed: boolean;
  /** The end of what it printed. */
  output: string;
}

export async function startServer(release: Release, settings: Settings): Promise<Server> {
  const args = serverArguments(release, settings);
  const tail = new OutputTail();
  const decoder = new StringDecoder();
  const group = await startProcessGroup(release.launcher, args, {
    cwd: release.platformFolder,
    env: settings.env,
    onOutput: (chunk) => {
      const text = decoder.write(chunk);
      tail.add(text);
      settings.onProgress?.({ type: 'output', text });
    },
  });
  settings.logger?.info({ launcher: release.launcher, args }, 'server started');
  return { ended: group.exited, stop: async () => ({ ...(await group.stop()), output: tail.text }) };
}
