import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses } from '@carla/env-probe';
import { isSystemError } from '@carla/report';

const POLL_MS = 50;
const KILL_WAIT_MS = 5000;

/**
 * Ends a process group that the caller started with `detached`: SIGTERM, then SIGKILL after `graceMs`.
 * CARLA's scripts and launchers do not `exec`, so signalling the leader alone leaves the work running.
 *
 * @returns the strongest signal that was needed, or null when the group was already gone
 */
export async function stopProcessGroup(
  groupId: number,
  graceMs: number,
): Promise<'SIGTERM' | 'SIGKILL' | null> {
  if (!isRunning(groupId)) return null;
  signalGroup(groupId, 'SIGTERM');
  if (await endsWithin(groupId, graceMs)) return 'SIGTERM';
  signalGroup(groupId, 'SIGKILL');
  await endsWithin(groupId, KILL_WAIT_MS);
  return 'SIGKILL';
}

async function endsWithin(groupId: number, limitMs: number): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (isRunning(groupId)) {
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}

// Signal 0 would count zombies, which a container without an init process never reaps.
function isRunning(groupId: number): boolean {
  return listProcesses().some((entry) => entry.groupId === groupId);
}

function signalGroup(groupId: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-groupId, signal);
  } catch (error) {
    if (!isSystemError(error, 'ESRCH')) throw error;
  }
}
