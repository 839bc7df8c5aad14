import type {
  ArchiveOptions,
  DiffOptions,
  ExtractOptions,
  InspectOptions,
  ListOptions,
} from '@carla/packaging';
import type { Registry } from './invocation.js';
import { aesKeyOption, commaList, depthOption } from './values.js';

/** `inspect`, `list`, `extract`, `diff` and `archive`. */
export function addPackageCommands({ add, invoke }: Registry): void {
  add(
    'inspect [path]',
    "judge a package folder, archive or container (default: PKG, else the checkout's newest)",
    [
      'inspect CARLA_1.0.tar.gz',
      'inspect --depth full --expect-map Town12 --html report.html',
      'inspect AdditionalMaps.tar.gz --base CARLA_1.0.tar.gz',
    ],
  )
    .addOption(depthOption())
    .option('--expect-map <name>', 'fail unless this map is cooked; repeatable', commaList)
    .option('--base <package>', 'check an add-on against the package that it goes into')
    .option('--html <file>', 'also write the report, with a treemap, as one page')
    .addOption(aesKeyOption())
    .action((path: string | undefined, { expectMap, ...flags }: InspectOptions & { expectMap?: string[] }) =>
      invoke('inspect', (api, shared) => api.inspect(path, { ...shared, ...flags, expectMaps: expectMap })),
    );

  add('list <path> [glob]', 'list files, those inside containers included', [
    'list pakchunk0-Linux.utoc',
    "list CARLA_1.0.tar.gz '**/*.xodr' --sha256",
  ])
    .option('--sha256', 'hash the decoded content of each file')
    .addOption(aesKeyOption())
    .action((path: string, glob: string | undefined, flags: ListOptions) =>
      invoke('list', (api, shared) => api.list(path, { ...shared, ...flags, glob })),
    );

  add('extract <path> [glob]', 'write files out, those inside containers included', [
    "extract CARLA_1.0.tar.gz '**/Town12.xodr' --out roads",
  ])
    .requiredOption('--out <folder>', 'where to write')
    .option('--force', 'overwrite existing files')
    .addOption(aesKeyOption())
    .action((path: string, glob: string | undefined, flags: ExtractOptions) =>
      invoke('extract', (api, shared) => api.extract(path, { ...shared, ...flags, glob })),
    );

  add(
    'diff <before> <after>',
    'show what differs between two packages; with --strict, fail if anything does',
    ['diff last-week.tar.gz Build/Release/Package/Carla-1.0-Linux-Shipping'],
  )
    .addOption(aesKeyOption())
    .action((before: string, after: string, flags: DiffOptions) =>
      invoke('diff', (api, shared) => api.diff(before, after, { ...shared, ...flags })),
    );

  add('archive <folder>', 'write a .tar.gz on all cores, laid out as CARLA would', [
    'archive Dist/CARLA_Shipping_0.9.16 --out CARLA_0.9.16.tar.gz',
  ])
    .requiredOption('--out <file>', 'the archive to write')
    .option('--force', 'overwrite it if it exists')
    .action((folder: string, flags: ArchiveOptions) =>
      invoke('archive', (api, shared) => api.archive(folder, { ...shared, ...flags })),
    );
}
