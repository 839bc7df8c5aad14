import { setTimeout as sleep } from 'node:timers/promises';
import { isSystemError } from '@carla/kit';
import { listProcesses } from './processes.js';

const POLL_MS = 50;
const KILL_WAIT_MS = 5000;

/**
 * Ends a process that the caller started with `detached`, and all that it started.
 *
 * @returns whether SIGTERM was not enough within `graceMs`
 */
export async function stopSession(leaderPid: number, graceMs: number): Promise<boolean> {
  if (await endsOn('SIGTERM', leaderPid, graceMs)) return false;
  await endsOn('SIGKILL', leaderPid, KILL_WAIT_MS);
  return true;
}

async function endsOn(signal: NodeJS.Signals, leaderPid: number, limitMs: number): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  const signalled = new Set<number>();
  for (;;) {
    const groups = liveGroups(leaderPid);
    if (groups.size === 0) return true;
    for (const groupId of groups) {
      if (!signalled.has(groupId)) signalGroup(groupId, signal);
      signalled.add(groupId);
    }
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS);
  }
}

// Ninja and Unreal give their children groups of their own, but all stay in the leader's session.
function liveGroups(leaderPid: number): Set<number> {
  const members = listProcesses().filter(({ sessionId }) => sessionId === leaderPid);
  return new Set(members.map(({ groupId }) => groupId));
}

function signalGroup(groupId: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-groupId, signal);
  } catch (error) {
    if (!isSystemError(error, 'ESRCH', 'EPERM')) throw error;
  }
}
