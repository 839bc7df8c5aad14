import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listFolder, readText } from '@carla/env-probe/internal';
import type { Layout } from '../layout.js';

/** How this checkout's build scripts behave. They changed from release to release. */
export interface Scripts {
  /** The build files that are absent, relative to the checkout. */
  missing: string[];
  /** Up to 0.9.15 the tag is `git describe`; later, the `ue4/` branch or the short commit. */
  tagsByDescribe: boolean;
  /** 0.9.15 appends to a `.tar` only under `--target-archive`. */
  appendsLonePackages: boolean;
  cooksTaggedMaterials: boolean;
  /** The long options of Package.sh; undefined when they cannot be told. */
  packageOptions: string[] | undefined;
  /** The Python modules that building the wheel needs. */
  wheelModules: string[];
  /** Some scripts call `python` without a version. */
  callsBarePython: boolean;
  /** What Package.sh copies into a release after the cook and would not find. */
  missingExtras: string[];
}

// Made by earlier steps of the same `make package`.
const BUILT_ON_THE_WAY = /^PythonAPI\/carla\/dist\b|RecastBuilder|CarlaDependencies/;

export function probeScripts({ root, buildTools }: Layout): Scripts {
  const code = (name: string): string => (readText(join(buildTools, name)) ?? '').replace(/^[ \t]*#.*/gm, '');
  const packageScript = code('Package.sh');
  const wheelScript = code('BuildPythonAPI.sh');
  const tagsByDescribe = /git\s+describe/.test(code('Environment.sh'));
  const cooksTaggedMaterials = packageScript.includes('TaggedMaterials');
  const usesSetupPy = wheelScript.includes('bdist_') && !/-m\s+build/.test(wheelScript);

  return {
    missing: ['Makefile', 'Util/BuildTools/Package.sh'].filter((file) => !existsSync(join(root, file))),
    tagsByDescribe,
    appendsLonePackages: !tagsByDescribe || cooksTaggedMaterials,
    cooksTaggedMaterials,
    packageOptions: /getopt\b.*?(?:--long(?:options)?|\s-l)\s+["']?([\w:,-]+)/
      .exec(packageScript)?.[1]
      ?.split(/[:,]+/),
    wheelModules: usesSetupPy ? ['setuptools', 'wheel'] : ['build'],
    callsBarePython: /^\s*python\s/m.test(`${packageScript}\n${code('BuildCarlaUE4.sh')}`),
    missingExtras: copiedExtras(packageScript).filter((extra) => !hasMatch(join(root, extra))),
  };
}

function copiedExtras(script: string): string[] {
  const pathsAfter = (pattern: RegExp): string[] =>
    [...script.matchAll(pattern)].map(([, path = '']) => path.replace(/\/$/, ''));
  const guarded = pathsAfter(/-[def]\s+"?(?:\.\/)?([\w./*-]+)/g);
  const extras = pathsAfter(/^[ \t]*copy_if_changed\s+"?(?:\.\/)?([\w./*-]+)"?\s/gm);
  if (script.includes('HDMaps')) extras.push('Unreal/CarlaUE4/Content/Carla/HDMaps/*.pcd');
  return [...new Set(extras)].filter((path) => !guarded.includes(path) && !BUILT_ON_THE_WAY.test(path));
}

function hasMatch(pattern: string): boolean {
  const [start = '', end] = basename(pattern).split('*');
  if (end === undefined) return existsSync(pattern);
  return listFolder(dirname(pattern)).some((name) => name.startsWith(start) && name.endsWith(end));
}
