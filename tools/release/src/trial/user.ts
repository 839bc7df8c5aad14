import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { lowestSiblings } from '../versions/lowest.js';
import { ROOT, tagOf } from '../workspace.js';
import { connectFolder, type Run } from './folder.js';
import { dependenciesIn, newestIn, type Registry } from './registry.js';

/** A project outside the repository that has installed one of our packages. */
export interface UserProject {
  folder: string;
  run: Run;
  /** How many packages the install brought, ours included. */
  installedCount: number;
  /** Compiles a strict TypeScript program to `main.js`, which checks the declarations of all that it imports. */
  compile: (program: string) => Promise<void>;
}

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    skipLibCheck: false,
    module: 'NodeNext',
    lib: ['ES2023'],
    types: ['node'],
    // The compiler and Node's types are the repository's, so that they do not count as installed.
    typeRoots: [join(ROOT, 'node_modules/@types')],
  },
  files: ['main.ts'],
};

/** Installs the newest version of a package into a new project, with the lowest siblings that its ranges allow. */
export async function installWithLowestSiblings(
  name: string,
  scratch: string,
  registry: Registry,
): Promise<UserProject> {
  const folder = await mkdtemp(join(scratch, 'user-'));
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  const run = await connectFolder(folder, registry);

  const version = await newestIn(registry, name);
  const lowest = await lowestSiblings(name, version, (...release) => dependenciesIn(registry, ...release));
  const wanted = [[name, version] as const, ...lowest].map(([name, version]) => tagOf({ name, version }));
  await run('npm', 'install', '--ignore-scripts', '--engine-strict', '--save-exact', '--no-audit', ...wanted);

  const lock = JSON.parse(await readFile(join(folder, 'package-lock.json'), 'utf8')) as { packages: object };
  const installed = Object.keys(lock.packages).filter((path) => path !== '');
  const secondCopies = installed.filter((path) => /\/node_modules\/@carla\/[^/]+$/.test(path));
  assert.deepEqual(secondCopies, [], `The ranges of ${name} and its siblings do not agree.`);
  return {
    folder,
    run,
    installedCount: installed.length,
    async compile(program) {
      await writeFile(join(folder, 'main.ts'), program);
      await run(join(ROOT, 'node_modules/.bin/tsc'));
    },
  };
}
