import { LEFTOVER_KINDS, type CommandReports, type TaskOptions } from '@carla/report';
import * as z from 'zod/mini';
import type * as Api from '../commands/index.js';
import { CHECK_IDS } from '../check-ids.js';

/** Strings that name a file or folder. A relative one starts from the configuration file's folder. */
export const paths = z.registry();
/** Settings that name a program, or arguments that can. They count only from a file inside the checkout. */
export const programs = z.registry();
/** Settings that let a job write over the user's files. They too count only from a file inside the checkout. */
export const overwrites = z.registry();
/** Paths of reports, which must stay below the configuration file's folder. */
export const reports = z.registry();

const flag = z.boolean();
const overwrite = z.boolean().register(overwrites);
const text = z.string();
const texts = z.array(z.string());
const path = z.string().check(z.minLength(1)).register(paths);
const programPath = z.string().check(z.minLength(1)).register(paths).register(programs);
const program = z.string().register(programs);
const programArgs = z.array(z.string()).register(programs);
const reportPath = z.string().check(z.minLength(1)).register(paths).register(reports);
const seconds = z.number().check(z.positive());
const count = z.int().check(z.nonnegative());
const depth = z.enum(['quick', 'structural', 'full']);

const verdict = { strict: flag, ignore: z.array(z.union([z.enum(CHECK_IDS), text])) };
const checkout = { ...verdict, root: path };
const cmake = {
  engine: programPath,
  ros2: flag,
  maps: texts,
  opendriveMap: flag,
  preset: text,
  baseRelease: text,
  dlss: z.union([flag, text]).register(paths),
  rss: flag,
  osm2odr: flag,
  pytorch: flag,
  qt: flag,
  configureArgs: programArgs,
};
const pages = { html: reportPath, markdown: reportPath };
const reader = { aesKey: text };
const expectations = {
  expectMaps: texts,
  expectProps: texts,
  expectProfiles: texts,
  expectConfig: text,
  expectCommit: text,
  expectRos2: flag,
};
const pipeline = {
  ...checkout,
  ...reader,
  config: text,
  dest: path,
  destMode: z.enum(['move', 'copy']),
  force: overwrite,
  buildArgs: programArgs,
  dryRun: flag,
  stallTimeoutSeconds: seconds,
  depth,
};
const server = { smoke: flag, port: count, soakSeconds: z.number().check(z.nonnegative()) };
const build = {
  ...pipeline,
  ...cmake,
  ...server,
  clean: overwrite,
  fastArchive: flag,
  packages: texts,
  zip: flag,
  cleanIntermediate: overwrite,
  archiveSuffix: text,
  targetArchive: text,
  activate: programPath,
  pythonVersion: program,
};
const cook = { ...checkout, ...reader, maps: texts, packages: texts, preset: text, engine: path };

/** What only a program can give, and `followLinks`, since no file may lead us out of a package. */
type NoSetting = keyof TaskOptions | 'cwd' | 'env' | 'http' | 'decoder' | 'forPages' | 'followLinks';

/** A schema for every other option of a function, so that a new option cannot be forgotten here. */
type SettingsOf<Options, LeftOut = never> = Record<
  Exclude<keyof Options, NoSetting | LeftOut>,
  z.ZodMiniType
>;

/** What the file may set for each command: its options, as the API spells them. */
export const SETTINGS = {
  addons: verdict satisfies SettingsOf<Api.CommandOptions>,
  archive: { ...verdict, force: overwrite, threads: count, receipt: flag } satisfies SettingsOf<
    Api.ArchiveOptions,
    'out'
  >,
  build: { ...build, ...pages } satisfies SettingsOf<Parameters<typeof Api.build>[0]>,
  // Nothing is deleted without a flag that says so.
  clean: { ...checkout, keep: count, only: z.array(z.enum(LEFTOVER_KINDS)) } satisfies SettingsOf<
    Api.CleanOptions,
    'delete'
  >,
  define: {
    ...checkout,
    maps: texts,
    props: texts,
    propSize: text,
    carlaMaterials: flag,
    mapRoot: text,
    out: z.string().check(z.minLength(1)).register(paths).register(overwrites),
    force: overwrite,
    dryRun: flag,
    check: flag,
  } satisfies SettingsOf<Api.DefineOptions>,
  diff: {
    ...verdict,
    ...reader,
    glob: text,
    maxGrowth: text,
    failOnLoss: flag,
    ...pages,
  } satisfies SettingsOf<Api.DiffOptions, 'sha256'>,
  doctor: build,
  explain: checkout satisfies SettingsOf<Api.CheckoutOptions>,
  extract: { ...verdict, ...reader, glob: text, force: overwrite } satisfies SettingsOf<
    Api.ExtractOptions,
    'out' | 'write'
  >,
  import: { ...verdict, ...reader, force: flag, dryRun: flag } satisfies SettingsOf<Api.ImportOptions>,
  ingest: {
    ...checkout,
    package: text,
    carlaMaterials: flag,
    batchSize: z.number().check(z.positive()),
    engine: programPath,
    python: program,
    activate: programPath,
    force: overwrite,
    dryRun: flag,
    stallTimeoutSeconds: seconds,
  } satisfies SettingsOf<Api.IngestOptions>,
  inspect: {
    ...checkout,
    ...reader,
    depth,
    ...expectations,
    base: path,
    ...pages,
  } satisfies SettingsOf<Api.InspectOptions, 'receipt' | 'sha256' | 'stagedCopy' | 'switchesMaps'>,
  install: { ...verdict, ...reader, ...expectations } satisfies SettingsOf<Api.InstallOptions, 'sha256'>,
  lint: checkout satisfies SettingsOf<Api.CheckoutOptions>,
  list: { ...checkout, ...reader, glob: text, sha256: flag } satisfies SettingsOf<Api.ListOptions>,
  pack: {
    ...pipeline,
    base: path,
    releaseMetadata: path,
    maps: texts,
    mapsFile: path,
    props: texts,
    propsFile: path,
    packVersion: text,
    engine: programPath,
    preset: text,
  } satisfies SettingsOf<Api.PackOptions>,
  remove: { ...verdict, ...reader, dryRun: flag } satisfies SettingsOf<Api.RemoveOptions>,
  run: {
    ...checkout,
    ...reader,
    ...server,
    maps: texts,
    allMaps: flag,
    exec: program,
    timeoutSeconds: seconds,
    python: program,
    ros2: flag,
    window: flag,
    serverArgs: programArgs,
  } satisfies SettingsOf<Api.RunOptions, 'map' | 'reportOnAbort'>,
  scope: { ...checkout, ...cmake, fix: overwrite, dryRun: flag } satisfies SettingsOf<Api.ScopeOptions>,
  size: cook satisfies SettingsOf<Api.SizeOptions>,
  why: cook satisfies SettingsOf<Api.WhyOptions>,
} satisfies Record<keyof CommandReports, z.core.$ZodShape>;

/** The whole of `carla-package.config.json`. */
export const configSchema = z.partial(
  z.strictObject({
    $schema: text,
    ...Object.fromEntries(
      Object.entries(SETTINGS).map(([name, shape]) => [name, z.partial(z.strictObject(shape))]),
    ),
  }),
);
