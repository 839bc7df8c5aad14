import { tarFolder, writeUe5Package } from '@carla/fixtures';
import type { InspectReport } from '@carla/report';
import assert from 'node:assert/strict';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publishedPackages, readManifest, ROOT } from '../workspace.js';
import { connectFolder, type Run } from './folder.js';
import type { Registry } from './registry.js';

export const LIBRARY = '@carla/pak-inspector';

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    skipLibCheck: false,
    module: 'NodeNext',
    lib: ['ES2023'],
    types: ['node'],
  },
  files: ['main.ts'],
};

const inspectWith = (name: string): string => `import { inspect } from '${name}';

const report = await inspect(process.argv[2] ?? '', { depth: 'full' });
// @ts-expect-error The declarations must be real types, not \`any\`.
report.ok satisfies string;
console.log(JSON.stringify(report));
`;

/** Installs the library, then the API, then the CLI into an empty folder, and has each find a package's fault. */
export async function consume(folder: string, registry: Registry, libraryVersion: string): Promise<void> {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  const run = await connectFolder(folder, registry);
  const archive = await writeFaultyPackage(folder);
  const installed = (name: string): string => join(folder, 'node_modules', name);
  const ours = (name: string): string => `${name}@${readManifest(join(ROOT, 'node_modules', name)).version}`;

  console.log(`Using ${LIBRARY}`);
  await install(run, LIBRARY, ours('typescript'), ours('@types/node'));
  assert.equal(readManifest(installed(LIBRARY)).version, libraryVersion);
  assert.deepEqual(await readdir(installed('@carla')), [
    'package-json-schema',
    'pak-inspector',
    'report',
    'rules',
    'unreal-assets',
  ]);
  assertFindsFault(await compileAndRun(folder, run, inspectWith(LIBRARY), archive));

  console.log('Using @carla/packaging');
  await install(run, '@carla/packaging');
  assertFindsFault(await compileAndRun(folder, run, inspectWith('@carla/packaging'), archive));
  await compileAndRun(folder, run, importEverything(), archive);

  console.log('Using @carla/package-cli');
  await install(run, '@carla/package-cli');
  const cli = installed('.bin/carla-package');
  assert.equal(await run(cli, '--version'), readManifest(installed('@carla/package-cli')).version);
  await assert.rejects(
    run(cli, 'inspect', archive, '--depth', 'full', '--json'),
    (error: Record<string, unknown>) => {
      assertFindsFault(String(error.stdout));
      return error.exitCode === 1;
    },
  );
}

async function install(run: Run, ...names: string[]): Promise<void> {
  await run('npm', 'install', '--ignore-scripts', '--engine-strict', ...names);
}

async function writeFaultyPackage(folder: string): Promise<string> {
  const path = join(folder, 'Carla-1.0-Linux-Shipping');
  await writeUe5Package(path, { maps: ['Town10HD_Opt', 'OpenDriveMap', { map: 'Town12', roads: false }] });
  await tarFolder(path, `${path}.tar.gz`, { topFolder: true });
  return `${path}.tar.gz`;
}

async function compileAndRun(folder: string, run: Run, program: string, argument: string): Promise<string> {
  await writeFile(join(folder, 'main.ts'), program);
  await run(join(folder, 'node_modules/.bin/tsc'));
  return run(process.execPath, 'main.js', argument);
}

/** A program that loads each entry point of each library, and so has all their declarations checked. */
function importEverything(): string {
  return publishedPackages()
    .filter(({ manifest }) => !('bin' in manifest))
    .flatMap(({ manifest: { name, exports } }) =>
      Object.keys(exports)
        .filter((subpath) => !subpath.endsWith('.json'))
        .map((subpath) => `await import('${name}${subpath.slice(1)}');`),
    )
    .join('\n');
}

function assertFindsFault(json: string): void {
  const { ok, depth, findings } = JSON.parse(json) as InspectReport;
  const failed = findings.filter(({ status }) => status === 'fail').map(({ id }) => id);
  assert.deepEqual({ ok, depth, failed }, { ok: false, depth: 'full', failed: ['map-roads'] });
}
