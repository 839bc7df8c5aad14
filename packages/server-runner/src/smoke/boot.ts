import { pass, type Finding } from '@carla/report';
import { waitForEpisode, waitForFrames } from '../rpc/waiting.js';
import type { Server } from '../server/server.js';

/** Proves that a server is up. An open port does not: CARLA opens it before any world exists. */
export async function proveBoot(server: Server): Promise<{ finding: Finding; version: string | null }> {
  const { value: version, failure } = await server.ask('server-boot', 'while booting', async (simulator) => {
    const answer = await simulator.version();
    await waitForEpisode(simulator);
    await waitForFrames(simulator);
    return answer;
  });
  if (failure !== undefined) return { finding: failure, version: null };
  const seconds = secondsBetween(server.startedAt, performance.now());
  return {
    finding: pass('server-boot', `CARLA ${version} has an episode and advancing frames after ${seconds} s.`),
    version,
  };
}

/** Of two readings of `performance.now()`. */
export function secondsBetween(start: number, end: number): number {
  return Number(((end - start) / 1000).toFixed(2));
}
