import { join } from 'node:path';
import { isFile, suggest } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { readCmakeCache, type CmakeCache } from '../cmake/cache.js';
import type { Ue58Checkout } from './checkout.js';
import { readGenerated, type Generated } from './generated.js';

/** A CMake build folder, configured or not. */
export interface BuildTree {
  folder: string;
  /** Undefined for a plain `Build/`. */
  preset: string | undefined;
  buildType: string | undefined;
  installFolder: string | undefined;
  cache: CmakeCache | undefined;
  /** False when the last configure stopped before writing the build files. */
  generated: boolean;
  handedOver: Generated;
  /** Other presets that are configured. */
  alternatives: string[];
}

const DEFAULT_PRESET = 'Release';

/** Picks the build folder: the preset's, or without one the plain `Build/` that CARLA's manual uses. */
export function chooseBuildTree({ root, presets }: Ue58Checkout, wanted: string | undefined): BuildTree {
  const usable = presets?.usable ?? [];
  const named = (name: string): (typeof usable)[number] | undefined =>
    usable.find((preset) => preset.name === name) ??
    usable.find((preset) => preset.name.toLowerCase() === name.toLowerCase());
  const isConfigured = (folder: string): boolean => isFile(join(folder, 'CMakeCache.txt'));

  let preset = named(wanted ?? DEFAULT_PRESET);
  if (wanted !== undefined && presets && !preset) {
    const names = usable.map(({ name }) => name);
    throw new PackagingError('usage', `This checkout has no preset called ${wanted}.`, {
      fix: suggest(wanted, names, `It has ${names.join(', ')}.`),
    });
  }
  const plain = join(root, 'Build');
  if (wanted === undefined && isConfigured(plain) && !(preset && isConfigured(preset.buildFolder)))
    preset = undefined;

  const folder = preset?.buildFolder ?? plain;
  return {
    folder,
    preset: preset?.name,
    buildType: preset?.buildType,
    installFolder: preset?.installFolder,
    cache: readCmakeCache(folder),
    generated: ['build.ninja', 'Makefile'].some((name) => isFile(join(folder, name))),
    handedOver: readGenerated(folder),
    alternatives: usable
      .filter((other) => other !== preset && isConfigured(other.buildFolder))
      .map(({ name }) => name),
  };
}
