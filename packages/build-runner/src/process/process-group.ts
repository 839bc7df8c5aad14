import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses } from '@carla/env-probe';
import { isSystemError } from '@carla/report';

const POLL_MS = 50;
const KILL_WAIT_MS = 5000;

/**
 * Ends a process that the caller started with `detached`, and all that it started: SIGTERM, then SIGKILL
 * after `graceMs`. CARLA's scripts and launchers do not `exec`, so signalling the leader alone is not enough.
 *
 * @returns the strongest signal that was needed, or null when everything was already gone
 */
export async function stopProcessGroup(
  leaderPid: number,
  graceMs: number,
): Promise<'SIGTERM' | 'SIGKILL' | null> {
  if (liveGroups(leaderPid).size === 0) return null;
  if (await endsOn('SIGTERM', leaderPid, graceMs)) return 'SIGTERM';
  await endsOn('SIGKILL', leaderPid, KILL_WAIT_MS);
  return 'SIGKILL';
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
