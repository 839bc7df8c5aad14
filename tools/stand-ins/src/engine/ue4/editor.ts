import { assetBytes } from '@carla/fixtures';
import { under, writeFiles } from '../../files.js';
import { looseFiles } from '../asset.js';
import { cook, finishCommandlet, refusesUser } from '../cook.js';
import { option, printStamped, type Invocation } from '../program.js';
import { prepareAssets } from './prepare-assets.js';

/** `UE4Editor <project> -run=<commandlet>`. */
export function editor(invocation: Invocation): number | Promise<number> {
  if (refusesUser(invocation, printStamped)) return 134;
  if (invocation.state.has('editor-crashes')) return 3;
  const commandlet = option(invocation.args, 'run') ?? '';
  switch (commandlet) {
    case 'PrepareAssetsForCooking':
      return prepareAssets(invocation);
    case 'GenerateTaggedMaterialsRegistry':
      return generateRegistries(invocation);
    case 'cook':
      return cookMaps(invocation);
    default:
      return finishCommandlet([`LogInit: Error: ${commandlet} is not a commandlet.`], 0, printStamped);
  }
}

function generateRegistries({ args, project }: Invocation): number {
  const names = option(args, 'TargetArchive') ?? option(args, 'PackageNames') ?? '';
  const folder = 'PostProcessingMaterials/TaggedMaterials';
  for (const name of names.split('+')) {
    const stem = `${folder}/TaggedMaterials_${name}`;
    writeFiles(project.path('Plugins/Carla/Content'), {
      [`${stem}.uasset`]: assetBytes({ path: `/Carla/${stem}`, className: 'TaggedMaterialsRegistry' }),
      // Only maps can be named to a cook, so the registry gets one.
      [`${stem}_Map.umap`]: assetBytes({
        path: `/Carla/${stem}_Map`,
        className: 'World',
        imports: [`/Carla/${stem}`],
      }),
    });
  }
  return finishCommandlet([], 0, printStamped);
}

async function cookMaps(invocation: Invocation): Promise<number> {
  const { args, project } = invocation;
  const maps = (option(args, 'map') ?? '').split('+').filter(Boolean);
  const { exitCode, assets } = await cook(invocation, maps, printStamped);
  if (exitCode === 137) process.kill(process.pid, 'SIGKILL');
  const files = {
    ...looseFiles(assets, { engine: '4.26', unversioned: args.includes('-unversioned') }),
    'AssetRegistry.bin': 'registry\n',
    'Metadata/DevelopmentAssetRegistry.bin': 'registry\n',
  };
  writeFiles(option(args, 'OutputDir') ?? project.path('Saved/Cooked'), under(project.name, files));
  return exitCode;
}
