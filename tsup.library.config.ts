import { globSync } from 'tinyglobby';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsup';

// Shared by every package: tsup runs in the package's folder, and its `exports` map names the entries.
const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, string | { '@carla/source': string; default: string }>;
};

const entry = Object.fromEntries(
  Object.values(exports).flatMap((target) =>
    typeof target === 'string' ? [] : [[basename(target.default, '.js'), target['@carla/source']]],
  ),
);
const workers = Object.fromEntries(
  globSync('src/**/*.worker.js').map((file) => [basename(file, '.js'), file]),
);

export default defineConfig({
  entry: { ...entry, ...workers },
  dts: { entry },
  format: 'esm',
  target: 'node20',
  // tsup would bundle an optional dependency, or one that a package forgot to list.
  skipNodeModulesBundle: true,
  removeNodeProtocol: false,
  clean: true,
  tsconfig: '../../tsconfig.library.json',
});
