import { writeFile } from 'node:fs/promises';
import { assetPath } from './assets.js';
import type { DataFolder } from './data-folder.js';

const LOG_SIZE = 1e9;

const ENDING = `Took 2644.9s to run UE4Editor, ExitCode=137
ERROR: Cook failed.
CommandletException: Editor terminated with exit code 137 (signal 9) while running Cook
AutomationTool exiting with ExitCode=25 (Error_UnknownCookFailure)
make: *** [Util/BuildTools/Linux.mk:17: package] Error 25
`;

/** 1 GB of a cook's usual chatter, harmless warnings included, that ends out of memory. */
export function failedCookLog(data: DataFolder): Promise<string> {
  return data.get('cook.log', (file) => writeFile(file, chunks()));
}

function* chunks(): Generator<string> {
  yield '********** COOK COMMAND STARTED **********\n';
  for (let size = 0, number = 0; size < LOG_SIZE;) {
    const chunk = Array.from({ length: 1000 }, () => chatter(number++)).join('');
    size += chunk.length;
    yield chunk;
  }
  yield ENDING;
}

function chatter(number: number): string {
  const asset = `/Game/${assetPath(number % 100_000)}`;
  const lines = [
    `LogCook: Display: Cooking ${asset} -> /srv/carla/Unreal/CarlaUE4/Saved/Cooked/LinuxNoEditor${asset}.uasset`,
    `LogStaticMesh: Display: Building static mesh SM_Asset${number}...`,
    `LogTexture: Display: Building textures: T_Asset${number}_d (AutoDXT, 2048X2048)`,
    `LogMaterial: Display: Missing cached shader map for material M_Asset${number}, compiling.`,
    `LogShaderCompilers: Display: Worker (7/13): shaders left to compile ${number % 5000}`,
    `LogStaticMesh: Warning: ${asset} has degenerate tangent bases which will result in incorrect shading.`,
    ...(number % 10 === 0 ? [`LogLinker: Warning: Failed to load '${asset}': Can't find file.`] : []),
    ...(number % 50 === 0
      ? [`LogCook: Display: Cooked packages ${number} Packages Remain 900 Total ${number + 900}`]
      : []),
  ];
  return lines.map((line) => `  ${line}\n`).join('');
}
