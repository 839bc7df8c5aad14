import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { readJson } from '../checkout/json-file.js';

/** The configure presets of a checkout. */
export interface Presets {
  minimumCmake: string | undefined;
  /** Those that can be chosen, with inherited values applied. */
  usable: {
    name: string;
    buildFolder: string;
    installFolder: string | undefined;
    buildType: string | undefined;
  }[];
}

const presetSchema = z.object({
  name: z.string(),
  hidden: z.optional(z.boolean()),
  inherits: z.optional(z.union([z.string(), z.array(z.string())])),
  binaryDir: z.optional(z.string()),
  installDir: z.optional(z.string()),
  cacheVariables: z.optional(z.record(z.string(), z.unknown())),
});
type Preset = z.infer<typeof presetSchema>;

const optionalNumber = z.optional(z.number());
const fileSchema = z.object({
  cmakeMinimumRequired: z.optional(
    z.object({ major: z.number(), minor: optionalNumber, patch: optionalNumber }),
  ),
  configurePresets: z.optional(z.array(presetSchema)),
});

/** Reads `CMakePresets.json` and the user's own presets; undefined when the first is not valid. */
export function readPresets(root: string): Presets | undefined {
  const shared = readJson(join(root, 'CMakePresets.json'), fileSchema);
  if (!shared) return undefined;
  const own = readJson(join(root, 'CMakeUserPresets.json'), fileSchema);
  const all = [shared, own].flatMap((file) => file?.configurePresets ?? []);
  const minimum = shared.cmakeMinimumRequired;

  return {
    minimumCmake: minimum && `${minimum.major}.${minimum.minor ?? 0}.${minimum.patch ?? 0}`,
    usable: all
      .filter(({ hidden }) => !hidden)
      .map((preset) => {
        const chain = [...ancestry(preset, all, new Set())];
        const binaryDir = chain.find((link) => link.binaryDir)?.binaryDir ?? 'Build/${presetName}';
        const installDir = chain.find((link) => link.installDir)?.installDir;
        return {
          installFolder: installDir && resolve(root, expandMacros(installDir, root, preset.name)),
          name: preset.name,
          buildFolder: resolve(root, expandMacros(binaryDir, root, preset.name)),
          buildType: chain
            .map((link) => link.cacheVariables?.CMAKE_BUILD_TYPE)
            .find((type) => typeof type === 'string'),
        };
      }),
  };
}

function ancestry(preset: Preset, all: Preset[], seen: Set<Preset>): Set<Preset> {
  seen.add(preset);
  for (const name of [preset.inherits ?? []].flat()) {
    const parent = all.find((other) => other.name === name);
    if (parent && !seen.has(parent)) ancestry(parent, all, seen);
  }
  return seen;
}

function expandMacros(text: string, root: string, presetName: string): string {
  const macros: Record<string, string> = {
    sourceDir: root,
    fileDir: root,
    sourceParentDir: dirname(root),
    sourceDirName: basename(root),
    hostSystemName: 'Linux',
    presetName,
  };
  return text.replace(/\$\{(\w+)\}/g, (macro, name: string) => macros[name] ?? macro);
}
