import { CHECK_IDS, type CommandReports } from '@carla/report';
import { LEFTOVER_KINDS } from '@carla/report/internal';
import * as z from 'zod/mini';

/** Strings that name a file or folder. A relative one starts from the configuration file's folder. */
export const paths = z.registry();

const flag = z.boolean();
const text = z.string();
const texts = z.array(z.string());
const path = z.string().check(z.minLength(1)).register(paths);
const seconds = z.number().check(z.positive());
const depth = z.enum(['quick', 'structural', 'full']);

const verdict = { strict: flag, ignore: z.array(z.union([z.enum(CHECK_IDS), text])) };
const checkout = { ...verdict, root: path };
const cmake = {
  engine: path,
  ros2: flag,
  maps: texts,
  opendriveMap: flag,
  preset: text,
  dlss: z.union([flag, text]).register(paths),
  rss: flag,
  osm2odr: flag,
  pytorch: flag,
  qt: flag,
  configureArgs: texts,
};
const build = {
  ...checkout,
  ...cmake,
  config: text,
  clean: flag,
  fastArchive: flag,
  dest: path,
  destMode: z.enum(['move', 'copy']),
  force: flag,
  buildArgs: texts,
  dryRun: flag,
  stallTimeoutSeconds: seconds,
  depth,
  aesKey: text,
  packages: texts,
  zip: flag,
  cleanIntermediate: flag,
  archiveSuffix: text,
  targetArchive: text,
  activate: path,
  pythonVersion: text,
};

/** What the file may set for each command: its options, as the API spells them. */
export const SETTINGS = {
  addons: verdict,
  archive: { ...verdict, force: flag },
  build,
  clean: { ...checkout, keep: z.int().check(z.nonnegative()), only: z.array(z.enum(LEFTOVER_KINDS)) },
  define: checkout,
  diff: verdict,
  doctor: build,
  explain: checkout,
  extract: verdict,
  import: verdict,
  inspect: { ...checkout, depth, expectMaps: texts, base: path, html: path, aesKey: text },
  lint: checkout,
  list: checkout,
  pack: checkout,
  remove: verdict,
  run: checkout,
  scope: { ...checkout, ...cmake, fix: flag, dryRun: flag },
  size: checkout,
  why: checkout,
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
