import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { ALL_ENGINE_LINES, PACK_MANIFEST } from '@carla/rules';

const CONFIG_FILE = 'carla-package.config.json';

const MARKS_OF_A_PACKAGE = [
  PACK_MANIFEST,
  ...ALL_ENGINE_LINES.flatMap(({ project, levels }) =>
    ['', ...Object.values(levels)].map((level) => join(level, project, 'Content')),
  ),
];

/**
 * The nearest configuration file at or above a folder. One that lies inside a package is passed over:
 * a download must not choose how it is judged, or what is run.
 *
 * @param packages what the command was given to read
 */
export function findConfigFile(
  cwd: string,
  packages: readonly string[],
): { file?: string; passedOver: string[] } {
  const folders = upFrom(realpathSync(cwd));
  const files = folders.map((folder) => join(folder, CONFIG_FILE)).filter((file) => existsSync(file));
  if (files.length === 0) return { passedOver: [] };
  const untrusted = [
    ...packages.filter((path) => existsSync(path)).map((path) => realpathSync(path)),
    ...folders.filter((folder) => MARKS_OF_A_PACKAGE.some((mark) => existsSync(join(folder, mark)))),
  ];
  const passedOver = files.filter((file) => untrusted.some((folder) => file.startsWith(join(folder, sep))));
  return { file: files.find((file) => !passedOver.includes(file)), passedOver };
}

function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}
