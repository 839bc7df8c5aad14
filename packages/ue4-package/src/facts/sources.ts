import { join } from 'node:path';
import { readText } from '@carla/kit';
import { PLATFORMS } from '@carla/rules';
import type { Layout } from '../layout.js';

const FILES = {
  update: 'Update.sh',
  environment: 'Util/BuildTools/Environment.sh',
  setup: 'Util/BuildTools/Setup.sh',
  library: 'Util/BuildTools/BuildLibCarla.sh',
  editor: 'Util/BuildTools/BuildCarlaUE4.sh',
  wheel: 'Util/BuildTools/BuildPythonAPI.sh',
  package: 'Util/BuildTools/Package.sh',
  setupPy: 'PythonAPI/carla/setup.py',
  pyproject: 'PythonAPI/carla/pyproject.toml',
};

const COMMENT = { Linux: /^[ \t]*#.*/gm, Windows: /^[ \t]*(?:#|::|rem\b).*/gim };

/** The checkout's build scripts, less their comments. One that is absent is empty. */
export type Sources = Record<keyof typeof FILES, string>;

export function readSources({ root, platform }: Layout): Sources {
  const pathOf = (file: string): string =>
    join(root, file.replace(/\.sh$/, PLATFORMS[platform].scriptEnding));
  const code = (file: string): string => (readText(pathOf(file)) ?? '').replace(COMMENT[platform], '');
  return Object.fromEntries(Object.entries(FILES).map(([key, file]) => [key, code(file)])) as Sources;
}
