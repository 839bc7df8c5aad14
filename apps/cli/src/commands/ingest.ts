import type { IngestOptions } from '@carla/packaging';
import { Option } from 'commander';
import type { Registry } from './invocation.js';
import { seconds, wholeNumber } from './values.js';

/** `ingest`. */
export function addIngestCommand({ add, invoke }: Registry): void {
  add('ingest', "import the maps and props of the checkout's Import folder, and verify the result", [
    'ingest --dry-run',
    'ingest --package Harbor',
    'ingest --force     # import a changed map again',
  ])
    .option('--package <name>', 'the name of the package, when Import/ has no JSON (default: map_package)')
    .addOption(new Option('--carla-materials').hideHelp())
    .option('--no-carla-materials', 'keep the materials of the FBX, when Import/ has no JSON')
    .option('--force', 'move an earlier import of these maps and props out of Content first')
    .option(
      '--batch-size <megabytes>',
      'how much of a tiled map one editor run takes (default: 300)',
      wholeNumber,
    )
    .option('--engine <folder>', 'Unreal Engine [UE4_ROOT, CARLA_UNREAL_ENGINE_PATH]')
    .option('--python <program>', "the Python that has CARLA's client [PYTHON]")
    .option('--activate <script>', 'source this Python environment first [CARLA_ENV_ACTIVATE]')
    .option(
      '--stall-timeout <time>',
      'end the import after this long without output: seconds, 30m, 2h',
      seconds,
    )
    .option('--dry-run', 'print what would be imported and the commands, and change nothing')
    .action(({ stallTimeout, ...flags }: Omit<IngestOptions, 'env'> & { stallTimeout?: number }) =>
      invoke('ingest', (api, withDefaults) =>
        api.ingest(withDefaults({ ...flags, stallTimeoutSeconds: stallTimeout })),
      ),
    );
}
