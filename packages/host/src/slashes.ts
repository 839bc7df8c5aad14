import { sep } from 'node:path';

/** A path of this system with `/` between its names, as packages, records and CMake write them. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
