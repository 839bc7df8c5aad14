import { join } from 'node:path';
import { isFile, matchPaths } from '@carla/kit';
import { findDeadAddresses, type DeadAddress } from '../checks/downloads.js';
import type { Sources } from './sources.js';

/** How this checkout's build scripts behave. They changed from release to release. */
export interface Scripts {
  /** Up to 0.9.15 the tag is `git describe`; later, the `ue4/` branch or the short commit. */
  tagsByDescribe: boolean;
  /** From 0.9.16 on, the name of a `ue4/` branch comes before `git describe` on Windows. */
  prefersBranch?: boolean;
  /** 0.9.15 appends to a `.tar` only under `--target-archive`. */
  appendsLonePackages: boolean;
  /** Up to 0.9.15 `--target-archive` makes no merged folder, and ends with a `gzip` even under `--no-zip`. */
  mergesStaging: boolean;
  cooksTaggedMaterials: boolean;
  /** The long options of Package.sh; undefined when they cannot be told. */
  packageOptions: string[] | undefined;
  /** The optional modules that BuildCarlaUE4.sh does not know, in lower case. */
  unknownModules: string[];
  /** The ROS 2 middleware that Setup.sh builds. */
  middleware: string[];
  /** What Package.sh copies into a release after the cook, and no earlier step makes. `*` is a wildcard. */
  extras: string[];
  /** What Package.bat copies into a release without looking at the result. `from` may have a `*`, and `to` is then a folder. */
  uncheckedCopies?: { from: string; to: string }[];
  deadAddresses: Record<'setup' | 'update', DeadAddress[]>;
}

/** The files that the build reads and would not find, relative to the checkout. */
export interface MissingFiles {
  scripts: string[];
  extras: string[];
}

const MODULES = ['ros2', 'chrono', 'pytorch', 'carsim'];
const MIDDLEWARE = { 'fast-dds': /fast.?dds/i, 'cyclone-dds': /cyclone/i, zenoh: /zenoh/i };
// Made by earlier steps of the same `make package`.
const BUILT_ON_THE_WAY = /^PythonAPI\/carla\/dist\b|RecastBuilder|CarlaDependencies/;

export function describeScripts(sources: Sources): Scripts {
  const tagsByDescribe = /git\s+describe/.test(sources.environment);
  const cooksTaggedMaterials = sources.package.includes('TaggedMaterials');
  const editor = sources.editor.toLowerCase();
  return {
    tagsByDescribe,
    appendsLonePackages: !tagsByDescribe || cooksTaggedMaterials,
    mergesStaging: cooksTaggedMaterials || sources.package.includes('copy_dir_fast'),
    cooksTaggedMaterials,
    packageOptions: /getopt\b.*?(?:--long(?:options)?|\s-l)\s+["']?([\w:,-]+)/
      .exec(sources.package)?.[1]
      ?.split(/[:,]+/),
    unknownModules: MODULES.filter((name) => editor !== '' && !editor.includes(name)),
    middleware: Object.entries(MIDDLEWARE).flatMap(([name, mark]) =>
      mark.test(sources.setup) ? [name] : [],
    ),
    extras: copiedExtras(sources.package),
    deadAddresses: { setup: findDeadAddresses(sources.setup), update: findDeadAddresses(sources.update) },
  };
}

export function findMissingFiles(root: string, { extras }: Scripts, scriptEnding = '.sh'): MissingFiles {
  return {
    scripts: ['Makefile', `Util/BuildTools/Package${scriptEnding}`].filter(
      (file) => !isFile(join(root, file)),
    ),
    extras: extras.filter((extra) => matchPaths(root, extra).length === 0),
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
