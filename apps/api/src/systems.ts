import { PackagingError } from '@carla/report';

const SYSTEMS = { linux: 'Linux', win32: 'Windows' };

/** Refuses a job on any system but these. */
export function requireSystem(job: string, ...allowed: (keyof typeof SYSTEMS)[]): void {
  if (allowed.some((system) => system === process.platform)) return;
  const names = allowed.map((system) => SYSTEMS[system]);
  throw new PackagingError('usage', `${job} works on ${names.join(' and ')} only.`, {
    fix: `Build on ${names.join(' or ')}. inspect, list, extract, diff, lint and explain work on any system.`,
  });
}

export function requireBuildSystem(): void {
  requireSystem('Driving a CARLA build', 'linux', 'win32');
}
