import assert from 'node:assert/strict';
import { join } from 'node:path';
import { tarFolder, writeTree, writeUe5Package } from '@carla/fixtures';
import type { InspectReport } from '@carla/report';
import { publishedPackages, readManifest } from '../workspace.js';
import { runIn } from './folder.js';
import type { Registry } from './registry.js';
import { installWithLowestSiblings } from './user.js';

/** A program that uses one library on the inputs, and what it must print. */
interface Use {
  program: string;
  prints: string;
  /** The most packages that installing the library may bring, itself included. */
  mostPackages?: number;
}

const ARCHIVE = 'Carla-1.0-Linux-Shipping.tar.gz';
const FAILED_IDS = `.findings.filter(({ status }) => status === 'fail').map(({ id }) => id).join()`;

/** The libraries that other teams install on their own. In each program, `library` is the module. */
export const USES = {
  '@carla/package-json-schema': {
    program: `library.parseDefinition('{"maps": [], "props": [}')${FAILED_IDS}`,
    prints: 'package-definition',
    mostPackages: 3,
  },
  '@carla/env-probe': {
    program: `library.checkEngine(library.probeEngine('engine', 'ue4'), 'ue4').message`,
    prints: 'engine is Unreal Engine 5.8, and this checkout needs 4.26',
    mostPackages: 35,
  },
  '@carla/pak-inspector': {
    program: `(await library.inspect('${ARCHIVE}', { depth: 'full' }))${FAILED_IDS}`,
    prints: 'map-roads',
  },
  '@carla/ue4-package': {
    program: `(await library.lintDefinitions(['Cut.Package.json'], {}))${FAILED_IDS}`,
    prints: 'package-definition',
  },
  '@carla/ue58-package': {
    program: `library.ue58Cook(process.cwd() + '/ue58', { env: {}, maps: ['Park'] }).roots.maps.join()`,
    prints: '/Game/Carla/Maps/Park',
  },
} satisfies Record<string, Use>;

/** Writes the files that the programs read. They run in this folder. */
export async function writeInputs(folder: string): Promise<void> {
  await writeTree(folder, {
    'Cut.Package.json': '{"maps": [',
    'engine/Engine/Build/Build.version': '{"MajorVersion": 5, "MinorVersion": 8}',
    'ue58/CMakePresets.json': '{"configurePresets": [{"name": "Release"}]}',
    'ue58/Unreal/CarlaUnreal/Content/Carla/Maps/Park.umap': '',
  });
  const release = join(folder, ARCHIVE.replace('.tar.gz', ''));
  await writeUe5Package(release, { maps: ['Town10HD_Opt', 'OpenDriveMap', { map: 'Town12', roads: false }] });
  await tarFolder(release, join(folder, ARCHIVE), { topFolder: true });
}

/** Installs a library with its lowest siblings, and uses it from a strict TypeScript program. */
export async function useLibrary(
  name: keyof typeof USES,
  scratch: string,
  registry: Registry,
): Promise<void> {
  const { program, prints, mostPackages = Infinity }: Use = USES[name];
  const { folder, installedCount, compile } = await installWithLowestSiblings(name, scratch, registry);
  console.log(`Using ${name}, which installs ${installedCount} packages`);
  assert.ok(installedCount <= mostPackages, `${name} may install at most ${mostPackages} packages.`);
  await compile(`import * as library from '${name}';

const answer = ${program};
// @ts-expect-error The declarations must be real types, not \`any\`.
answer satisfies number;
console.log(answer);
`);
  assert.equal(await runIn(scratch)(process.execPath, join(folder, 'main.js')), prints);
}

/** Installs the CLI with its lowest siblings, loads every entry point of every library, and runs the CLI. */
export async function useApps(scratch: string, registry: Registry): Promise<void> {
  console.log('Using @carla/package-cli');
  const { folder, run, compile } = await installWithLowestSiblings('@carla/package-cli', scratch, registry);
  await compile(importEverything(join(folder, 'node_modules')));
  await run(process.execPath, 'main.js');

  const cli = join(folder, 'node_modules/.bin/carla-package');
  assert.equal(
    await run(cli, '--version'),
    readManifest(join(folder, 'node_modules/@carla/package-cli')).version,
  );
  await assert.rejects(
    run(cli, 'inspect', join(scratch, ARCHIVE), '--depth', 'full', '--json'),
    (error: Record<string, unknown>) => {
      const { findings } = JSON.parse(String(error.stdout)) as InspectReport;
      assert.deepEqual(
        findings.filter(({ status }) => status === 'fail').map(({ id }) => id),
        ['map-roads'],
      );
      return error.exitCode === 1;
    },
  );
}

function importEverything(installed: string): string {
  return publishedPackages()
    .filter(({ manifest }) => !('bin' in manifest))
    .flatMap(({ manifest: { name } }) =>
      Object.keys(readManifest(join(installed, name)).exports)
        .filter((subpath) => !subpath.endsWith('.json'))
        .map((subpath) => `await import('${name}${subpath.slice(1)}');`),
    )
    .join('\n');
}
