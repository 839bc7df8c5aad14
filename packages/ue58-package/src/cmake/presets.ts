import { basename, dirname, join, resolve } from 'node:path';
import { HOST_PLATFORM, withSlashes } from '@carla/host';
import { isFile, readJson } from '@carla/kit';
import * as z from 'zod/mini';

/** The configure presets of a checkout. */
export interface Presets {
  minimumCmake: string | undefined;
  /** The presets that can be chosen, with inherited values applied. */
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
  include: z.optional(z.array(z.string())),
});
const typedValueSchema = z.object({ value: z.string() });

/** A file of presets that CMake would refuse. */
export interface PresetsFault {
  path: string;
  /** Completes a sentence that starts with the file's name. */
  reason: string;
}

type PresetFiles = Map<string, { data?: z.infer<typeof fileSchema>; fault?: string }>;

/** Reads `CMakePresets.json`, the user's own presets and what they include. Without `CMakePresets.json` there are no presets. */
export function readPresets(root: string): { presets: Presets | undefined; presetsFault?: PresetsFault } {
  const [sharedPath, ownPath] = [join(root, 'CMakePresets.json'), join(root, 'CMakeUserPresets.json')];
  const files: PresetFiles = new Map();
  for (const path of isFile(ownPath) ? [sharedPath, ownPath] : [sharedPath]) addFile(path, root, files);

  const shared = files.get(sharedPath)?.data;
  const all = [...files.values()].flatMap(({ data }) => data?.configurePresets ?? []);
  const [presetsFault] = [...files].flatMap(([path, { fault }]) => (fault ? [{ path, reason: fault }] : []));
  return {
    presets: shared && describePresets(all, shared.cmakeMinimumRequired, root),
    ...(presetsFault && { presetsFault }),
  };
}

function addFile(path: string, root: string, files: PresetFiles): void {
  if (files.has(path)) return;
  const file = readJson(path, fileSchema);
  files.set(path, file);
  for (const name of file.data?.include ?? []) {
    const expanded = expandMacros(name.replaceAll('${fileDir}', dirname(path)), root, '');
    // What depends on the environment cannot be followed here.
    if (!expanded.includes('$penv{')) addFile(resolve(dirname(path), expanded), root, files);
  }
}

function describePresets(
  all: Preset[],
  minimum: z.infer<typeof fileSchema>['cmakeMinimumRequired'],
  root: string,
): Presets {
  return {
    minimumCmake: minimum && `${minimum.major}.${minimum.minor ?? 0}.${minimum.patch ?? 0}`,
    usable: all
      .filter(({ hidden }) => !hidden)
      .map((preset) => {
        const chain = [...ancestry(preset, all, new Set())];
        const binaryDir = chain.find((link) => link.binaryDir)?.binaryDir ?? 'Build/${presetName}';
        const installDir = chain.find((link) => link.installDir)?.installDir;
        return {
          installFolder:
            installDir && withSlashes(resolve(root, expandMacros(installDir, root, preset.name))),
          name: preset.name,
          buildFolder: resolve(root, expandMacros(binaryDir, root, preset.name)),
          buildType: chain
            .map((link) => link.cacheVariables?.CMAKE_BUILD_TYPE)
            .map((type) => typedValueSchema.safeParse(type).data?.value ?? type)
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
    hostSystemName: HOST_PLATFORM,
    presetName,
  };
  return text.replace(/\$\{(\w+)\}/g, (macro, name: string) => macros[name] ?? macro);
}
