import { join, posix } from 'node:path';
import { scanContent, type Content } from '@carla/env-probe';
import { briefList, isFile } from '@carla/kit';
import { parseDefinition } from '@carla/package-json-schema';
import {
  about,
  fail,
  warn,
  type Checkout,
  type Finding,
  type ImportMap,
  type ImportPackage,
} from '@carla/report';
import { ENGINE_LINES, scriptBreakerIn } from '@carla/rules';
import { readDefinitionBytes } from '../definitions/read.js';
import { findingsOn, ID } from './findings.js';
import { NAVIGATION_FOLDER } from './outputs.js';
import type { SurveyedPackage } from './package.js';
import { stemOf } from './scan.js';

/** Holds the packages against the checkout that they are to be imported into. */
export function checkAgainstCheckout(
  surveyed: readonly SurveyedPackage[],
  { root, engine }: Checkout,
  replacesLevels: boolean,
): Finding[] {
  const content = scanContent(join(root, ENGINE_LINES[engine].projectFolder, 'Content'));
  const maps = surveyed.flatMap(({ found }) => found.maps);
  const findings = [
    ...maps.flatMap((map) =>
      checkLevel(map, content, replacesLevels).map((finding) => about(map.name, finding)),
    ),
    ...surveyed.flatMap(({ found, isWhole }) => (isWhole ? checkEarlierDefinition(found, content) : [])),
    ...checkNavigationPrograms(join(root, NAVIGATION_FOLDER), maps),
  ];
  // Only on Linux does the script paste paths into a command.
  const character = process.platform === 'win32' ? undefined : scriptBreakerIn(root);
  if (character === undefined) return findings;
  return [
    findingsOn(root).fail(
      `the path contains ${character}, which breaks CARLA's import`,
      'Move the checkout to a path without spaces or shell characters.',
    ),
    ...findings,
  ];
}

function checkLevel({ name, packagePath }: ImportMap, content: Content, replacesLevels: boolean): Finding[] {
  return content.maps
    .filter((path) => posix.basename(path).toLowerCase() === name.toLowerCase())
    .flatMap((path) => {
      const level = `${path.slice('/Game/'.length)}.umap`;
      const file = join(content.folder, level);
      if (path.toLowerCase() !== packagePath.toLowerCase())
        return warn(
          ID,
          `Content/${level} has the same name as the new map, so CARLA may load either by that name`,
          'Rename the new map, or move the other out of Content/.',
          file,
        );
      if (replacesLevels) return [];
      const message = `Content/${level} exists from an earlier import, and CARLA would keep it instead of saving the new map`;
      return fail(
        ID,
        message,
        'If that map is done, take it out of Import/. Otherwise rename the new map, or move or delete that folder: "carla-package ingest --force" moves it out of Content/ for you.',
        file,
      );
    });
}

function checkEarlierDefinition({ name, maps, props }: ImportPackage, content: Content): Finding[] {
  const file = join(content.folder, name, 'Config', `${name}.Package.json`);
  if (!isFile(file)) return [];
  const earlier = parseDefinition(readDefinitionBytes(file));
  const lacking = (before: readonly { name: string }[], after: readonly { name: string }[]): string[] => {
    const kept = new Set(after.map((entry) => entry.name));
    return before.map((entry) => entry.name).filter((entry) => !kept.has(entry));
  };
  const lost = [...lacking(earlier.maps, maps), ...lacking(earlier.props, props)];
  if (lost.length === 0) return [];
  return [
    findingsOn(file).warn(
      `the import replaces this definition, so the package would lose ${briefList(lost)}`,
      'Import into a package of another name, or add them again afterwards ("carla-package help define" shows how).',
    ),
  ];
}

function checkNavigationPrograms(folder: string, maps: readonly ImportMap[]): Finding[] {
  // CARLA builds no navigation for a tiled map.
  const stems = maps.flatMap(({ source }) => (source === null ? [] : stemOf(source)));
  if (stems.length === 0) return [];
  const ending = process.platform === 'win32' ? '.exe' : '';
  const missing = [`FBX2OBJ${ending}`, `RecastBuilder${ending}`].filter(
    (name) => !isFile(join(folder, name)),
  );
  const stale = stems.map((stem) => `${stem}.obj`).filter((name) => isFile(join(folder, name)));
  const on = findingsOn(folder);
  const findings: Finding[] = [];
  if (missing.length > 0)
    findings.push(
      on.warn(
        `it lacks ${missing.join(' and ')}, so pedestrians would get no usable navigation data`,
        'Put them there, unless the map needs no pedestrians. On UE4, "make build.utils" builds FBX2OBJ and "make setup" supplies RecastBuilder.',
      ),
    );
  if (stale.length > 0)
    findings.push(
      on.warn(
        `an earlier import left ${briefList(stale)}, from which navigation is built if the new FBX cannot be converted`,
        'Delete it.',
      ),
    );
  return findings;
}
