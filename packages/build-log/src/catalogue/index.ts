import { CLIENT } from './client.js';
import { CONTENT } from './content.js';
import { CRASHES } from './crashes.js';
import { DOCKER } from './docker.js';
import { DOWNLOADS } from './downloads.js';
import { GRAPHICS } from './graphics.js';
import { LIBRARIES } from './libraries.js';
import { MACHINE } from './machine.js';
import { MAP_IMPORT } from './map-import.js';
import { PACKAGING } from './packaging.js';
import { PYTHON } from './python.js';
import { RUNTIME } from './runtime.js';
import { TOOLCHAIN } from './toolchain.js';
import { UNEXPLAINED } from './unexplained.js';
import { WINDOWS } from './windows.js';

/** Every known kind of failure. When two of one rank match the same line, the earlier entry wins. */
export const CATALOGUE = [
  ...MAP_IMPORT,
  ...WINDOWS,
  ...DOCKER,
  ...CLIENT,
  ...MACHINE,
  ...GRAPHICS,
  ...LIBRARIES,
  ...DOWNLOADS,
  ...CONTENT,
  ...PYTHON,
  ...TOOLCHAIN,
  ...PACKAGING,
  ...RUNTIME,
  ...CRASHES,
  ...UNEXPLAINED,
];
