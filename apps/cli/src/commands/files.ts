import { existsSync } from 'node:fs';
import { looksLikeUrl } from '@carla/kit';
import type { ArchiveOptions, ExtractOptions, ListOptions } from '@carla/packaging';
import { Option } from 'commander';
import type { Registry } from './invocation.js';
import { aesKeyOption, followLinksOption } from './values.js';

/** `list`, `extract` and `archive`. */
export function addFileCommands({ add, invoke }: Registry): void {
  add(
    'list [path] [glob]',
    "list files, those inside containers included (default: the checkout's newest package)",
    ['list pakchunk0-Linux.utoc', "list CARLA_1.0.tar.gz '**/*.xodr' --sha256", "list '*.umap'"],
  )
    .option('--sha256', 'hash the decoded content of each file')
    .addOption(aesKeyOption())
    .addOption(followLinksOption())
    .action((first: string | undefined, second: string | undefined, flags: ListOptions) => {
      const isGlob =
        first !== undefined &&
        second === undefined &&
        /[*?]/.test(first) &&
        !looksLikeUrl(first) &&
        !existsSync(first);
      const [path, glob] = isGlob ? [undefined, first] : [first, second];
      invoke('list', (api, withDefaults) => api.list(path, withDefaults({ ...flags, glob })));
    });

  add('extract <path> [glob]', 'write files out, those inside containers included', [
    "extract CARLA_1.0.tar.gz '**/Town12.xodr' --out roads",
    'extract CARLA_1.0.tar.gz VERSION --out -',
  ])
    .requiredOption('--out <folder>', 'where to write; - sends the one matching file to standard output')
    .option('--force', 'overwrite existing files, whatever they hold')
    .addOption(aesKeyOption())
    .addOption(followLinksOption())
    .action((path: string, glob: string | undefined, flags: ExtractOptions) => {
      const keepsStdout = flags.out === '-';
      invoke(
        'extract',
        (api, withDefaults, writeOut) =>
          api.extract(path, withDefaults({ ...flags, glob, write: keepsStdout ? writeOut : undefined })),
        { keepsStdout },
      );
    });

  add('archive <folder>', 'write a .tar.gz or .zip on all cores, with its checksum and receipt', [
    'archive Dist/CARLA_Shipping_0.9.16 --out CARLA_0.9.16.tar.gz',
  ])
    .requiredOption('--out <file>', 'the .tar.gz or .zip to write')
    .option('--force', 'overwrite it if it exists')
    .addOption(new Option('--receipt').hideHelp())
    .option('--no-receipt', 'write only the archive, without inspecting it for a checksum and receipt')
    .addOption(followLinksOption())
    .action((folder: string, flags: ArchiveOptions) =>
      invoke('archive', (api, withDefaults) => api.archive(folder, withDefaults(flags))),
    );
}
