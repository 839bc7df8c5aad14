import { basename } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { fail, pass, type Finding } from '@carla/report';
import coerce from 'semver/functions/coerce.js';

const DEBIAN_PACKAGES: Record<string, string> = {
  ninja: 'ninja-build',
  getopt: 'util-linux',
  find: 'findutils',
  python: 'python-is-python3',
};

/** `tools`: every program that the build calls is on `PATH`. */
export function checkTools(found: Record<string, string | undefined>): Finding {
  const names = Object.keys(found);
  const missing = names.filter((name) => found[name] === undefined);
  if (missing.length === 0) return pass('tools', `Found ${names.join(', ')}`);
  const packages = [...new Set(missing.map(debianPackage))].join(' ');
  const fixes = {
    Linux: `On Debian or Ubuntu, run: sudo apt install ${packages}`,
    Windows: 'Install what is missing, add its folder to PATH, and open a new x64 Native Tools prompt.',
  };
  return fail('tools', `Not on PATH: ${missing.join(', ')}`, fixes[HOST_PLATFORM]);
}

// Older scripts name the system's clang by its path, as in `/usr/bin/clang++-8`.
function debianPackage(program: string): string {
  return DEBIAN_PACKAGES[program] ?? basename(program).replace('clang++', 'clang');
}

/** Whether a version such as `3.25.1` or `1.0` comes before another. */
export function isOlder(version: string, than: string): boolean {
  return coerce(version)?.compare(coerce(than) ?? '0.0.0') === -1;
}
