// Written against release 61914d6, as a user of the libraries would. It changes only for a break that the changelog lists.
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { archive } from '@carla/archiver';
import { explain } from '@carla/build-log';
import { chooseConfig, isStaged, planBasics, stagingLine } from '@carla/build-runner';
import { parseDefinition } from '@carla/package-json-schema';
import { CHECK_IDS, doctor, importPackage, lint, type BuildOptions } from '@carla/packaging';
import {
  diff,
  inspect,
  list,
  openPackage,
  type InspectOptions,
  type PackagedMap,
} from '@carla/pak-inspector';
import {
  createReport,
  fail,
  PackagingError,
  type CheckId,
  type ErrorCode,
  type InspectReport,
} from '@carla/report';
import { renderHtml } from '@carla/report/html';
import { renderJunit } from '@carla/report/junit';
import { reportSchemas } from '@carla/report/schema';
import { renderText } from '@carla/report/text';
import { isPlayableMap } from '@carla/rules';

const [folder = '', checkout = '', engine = ''] = process.argv.slice(2);
const release = join(folder, 'release');
const archived = join(folder, 'release.tar.gz');

await archive(release, { out: archived });
const options: InspectOptions = { depth: 'full', expectMaps: ['Town01'], ignore: ['release-size'] };
const report = await inspect(archived, options);
const reader = await openPackage(archived);
const version = await text(reader.read('VERSION'));
await reader.close();

// A report that the program makes itself, with only the fields that it knows.
const map: PackagedMap = { name: 'A', path: '/Game/A', roads: true, navigation: true, traffic: true };
const id: CheckId = CHECK_IDS[0];
const own: InspectReport = {
  ...createReport([fail(id, 'Ours', 'Mend it.')]),
  path: 'ours',
  depth: 'quick',
  package: {
    kind: 'release',
    engine: 'ue4',
    platform: null,
    config: null,
    maps: [map],
    version: null,
    commits: {},
  },
};

const build: BuildOptions = { root: checkout, engine, env: process.env, config: 'development' };
const code: ErrorCode | undefined = await lint([join(folder, 'absent.Package.json')]).then(
  () => undefined,
  (error: unknown) => (error instanceof PackagingError ? error.code : undefined),
);
const first = await importPackage(join(folder, 'Park.tar.gz'), release);
const again = await importPackage(join(folder, 'Park.tar.gz'), release, { force: true });

console.log(
  JSON.stringify({
    inspected: [
      report.ok,
      reportSchemas.inspect.parse(report).package?.maps.some(({ name, roads }) => name === 'Town01' && roads),
    ],
    read: version !== '',
    listed: (await list(archived, { glob: '**/Town01.umap' })).entries.map(({ path }) => path),
    imported: [first.ok, first.maps.map(({ name }) => name), again.added],
    differs: (await diff(archived, release)).maps.added.length,
    rendered: [renderText('inspect', own), renderHtml(own, []), renderJunit(own)].map((page) =>
      page.includes('Mend it.'),
    ),
    config: (await doctor(build)).plan.config,
    cause: (await explain(join(folder, 'build.log'))).diagnosis?.cause,
    code,
    helpers: [
      isPlayableMap('/Game/Carla/Maps/Town01'),
      isStaged('Carla/Maps/Nav/a.bin', ['Carla/Maps/Nav']),
      stagingLine('A'),
      chooseConfig('debug', ['Shipping', 'Debug']),
      planBasics({ env: {} }).destination,
      parseDefinition('{"maps": [], "props": []}').maps,
    ],
  }),
);
