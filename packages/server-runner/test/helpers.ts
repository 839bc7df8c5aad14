import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import { listProcesses } from '@carla/host';
import type { Report } from '@carla/report';
import type { StandIn } from '@carla/stand-ins';
import { checkPorts } from '../src/server/ports.js';

/** The first of three free loopback ports, below the range that the kernel hands to clients. */
export async function freePorts(): Promise<number> {
  const port = randomInt(3400, 10_800) * 3;
  return (await checkPorts([port, port + 1, port + 2])).status === 'pass' ? port : freePorts();
}

export async function shell({ root, env }: StandIn, command: string) {
  await promisify(execFile)('sh', ['-c', command], { cwd: root, env });
}

export const servers = (standIn: StandIn) => standIn.runs().filter(({ program }) => program === 'server');

export function liveServers(standIn: StandIn) {
  const live = new Set(listProcesses().map(({ pid }) => pid));
  return servers(standIn).filter(({ pid }) => live.has(pid));
}

export const statuses = ({ findings }: Report) => findings.map(({ id, status }) => `${id}: ${status}`);

export const finding = ({ findings }: Report, id: string) => findings.find((each) => each.id === id)!;
