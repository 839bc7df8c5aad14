import { CONTENT } from './content.js';
import type { Entry } from './entry.js';
import { MACHINE } from './machine.js';
import { PACKAGING } from './packaging.js';
import { PYTHON } from './python.js';
import { RUNTIME } from './runtime.js';
import { TOOLCHAIN } from './toolchain.js';
import { UNEXPLAINED } from './unexplained.js';

/** Every known kind of failure. When two of one rank match the same line, the earlier entry wins. */
export const CATALOGUE: readonly Entry[] = [
  ...MACHINE,
  ...CONTENT,
  ...PYTHON,
  ...TOOLCHAIN,
  ...PACKAGING,
  ...RUNTIME,
  ...UNEXPLAINED,
];
