import { PackagingError } from '@carla/report';

/** Refuses a system on which CARLA cannot be built. */
export function requireBuildSystem(): void {
  if (process.platform === 'linux' || process.platform === 'win32') return;
  throw new PackagingError('usage', 'Driving a CARLA build works on Linux and Windows only.', {
    fix: 'Build on Linux or Windows. inspect, list, extract, diff, lint and explain work on any system.',
  });
}

/** Refuses to build a content pack anywhere but on Linux. */
export function requirePackSystem(): void {
  if (process.platform === 'linux') return;
  throw new PackagingError('usage', 'Building a content pack works on Linux only.', {
    fix: "A pack cooked on Linux does not run on Windows. For a Windows release, run CARLA's own Util/ContentPacks/carla_pack.py, and check its result with: carla-package inspect",
  });
}
