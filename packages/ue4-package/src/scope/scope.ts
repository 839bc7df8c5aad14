import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import {
  addPackagingLines,
  checkRoadStaging,
  describeStaging,
  missingLines,
  scopedMapOf,
  setMapsToCook,
  type StagedMap,
} from '@carla/build-runner';
import { checkMapFiles, probeMapFiles, releaseRoots } from '@carla/cook';
import { parsePackagingSettings, scanContent, type Content } from '@carla/env-probe';
import { briefList, counted, decodeText, readText } from '@carla/kit';
import {
  createReport,
  fail,
  option,
  PackagingError,
  pass,
  shellWords,
  withTypedErrors,
  type Environment,
  type Finding,
  type ScopeReport,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import { isInContentBackup, isPlayableMap } from '@carla/rules';
import writeFileAtomic from 'write-file-atomic';
import { describeScripts } from '../facts/scripts.js';
import { readPackagingSettings } from '../facts/settings.js';
import { readSources } from '../facts/sources.js';
import { predictTag } from '../facts/tag.js';
import { layoutOf, type Layout } from '../layout.js';
import { chooseMaps, uniqueMaps } from './choose-maps.js';

/** Options of {@link ue4Scope}. */
export interface Ue4ScopeOptions extends TaskOptions, VerdictOptions {
  /** For git, which tells the CARLA version. */
  env: Environment;
  /** Names or package paths of the maps that the release is to have. */
  maps?: readonly string[];
  /** Write the maps, and the staging lines that their data lacks, to `DefaultGame.ini`. */
  fix?: boolean;
  /** With `fix`, change nothing. */
  dryRun?: boolean;
}

/** Shows the maps of a UE4 checkout's release. Given maps and `fix`, it rewrites `MapsToCook` first. */
export function ue4Scope(root: string, options: Ue4ScopeOptions): Promise<ScopeReport> {
  return withTypedErrors(options.signal, async () => {
    if (options.maps?.length === 0) {
      throw new PackagingError('usage', 'A release needs at least one map.', {
        fix: `Name some, as with ${option('maps', 'Town01,Town10HD_Opt')}.`,
      });
    }
    const layout = layoutOf(root);
    const content = scanContent(layout.content);
    const { mapsToCook: listed, stagedFolders } = readPackagingSettings(layout);
    const defaultMap = releaseRoots(layout.project, []).settings?.GameDefaultMap;
    const choice = options.maps && chooseMaps(options.maps, { listed, defaultMap }, content);
    const maps = uniqueMaps([...(choice?.maps ?? listed), ...(defaultMap === undefined ? [] : [defaultMap])]);

    const original = await readFile(layout.defaultGameIni);
    const edit = choice ? setMapsToCook(original, choice.maps) : { ini: original, added: [], removed: [] };
    const unedited = describeMaps(maps, content, stagedFolders);
    const staging = missingLines({ maps: unedited, stagedFolders });
    const problems = [
      ...(choice?.problems ?? []).map(({ problem, fix }) => fail('cook-scope', problem, fix)),
      ...(choice ? checkOverrides(choice.maps, edit.ini, layout) : []),
      ...checkExistence(unedited, defaultMap, layout),
    ];
    const changes =
      problems.length > 0 ? { added: [], removed: [] } : { ...edit, added: [...edit.added, ...staging] };
    const hasChanges = changes.added.length + changes.removed.length > 0;
    const dryRun = options.dryRun === true || options.fix !== true;
    if (hasChanges && !dryRun)
      await writeFileAtomic(layout.defaultGameIni, addPackagingLines(edit.ini, staging));

    const details = describeMaps(maps, content, readPackagingSettings(layout).stagedFolders);
    const words = [
      'carla-package',
      'scope',
      ...(options.maps ? ['--maps', options.maps.join(',')] : []),
      '--fix',
    ];
    const findings = [
      ...(problems.length > 0 ? problems : [pass('cook-scope', `${counted(maps.length, 'map')} to cook`)]),
      ...(await checkData(details, content, layout, shellWords(words), options)),
    ];
    const isDefaultUnasked =
      options.maps !== undefined &&
      defaultMap !== undefined &&
      !chooseMaps(options.maps, { listed: [], defaultMap: undefined }, content).maps.includes(defaultMap);
    const notes = [
      ...(isDefaultUnasked
        ? [
            `${posix.basename(defaultMap)} stays in the release, because the server starts on it. To leave it out, first change GameDefaultMap in DefaultEngine.ini.`,
          ]
        : []),
      ...(hasChanges && dryRun ? [`Nothing was changed. This makes the change: ${shellWords(words)}`] : []),
    ];
    const isPending = problems.length > 0 || (dryRun && edit.added.length + edit.removed.length > 0);
    return {
      ...createReport(findings, options, notes),
      checkout: { engine: 'ue4', root },
      dryRun,
      buildFolder: layout.dist,
      maps,
      source: choice && isPending ? 'option' : 'ini',
      details: details.map(scopedMapOf),
      available: content.maps.filter(
        (path) => isPlayableMap(path) && !isInContentBackup(path) && !maps.includes(path),
      ),
      options: {},
      configure: null,
      addedLines: changes.added,
      removedLines: changes.removed,
    };
  });
}

/** Entries of plug-ins lie outside `Content/`, and are not looked for. */
function describeMaps(maps: readonly string[], content: Content, stagedFolders: string[]): StagedMap[] {
  return describeStaging(maps, content, stagedFolders).map((map) => ({
    ...map,
    exists: map.exists || !/^\/Game\//i.test(map.path),
  }));
}

function checkExistence(
  maps: readonly StagedMap[],
  defaultMap: string | undefined,
  layout: Layout,
): Finding[] {
  const choose = 'Choose the maps, as with: carla-package scope --maps Town01 --fix';
  if (maps.length === 0) return [fail('cook-scope', 'No map would be cooked', choose, layout.defaultGameIni)];
  return maps
    .filter(({ exists }) => !exists)
    .map(({ path }) =>
      path === defaultMap
        ? fail(
            'cook-scope',
            `The server starts on ${path}, which does not exist`,
            'Download the content, or change GameDefaultMap in DefaultEngine.ini.',
          )
        : fail(
            'cook-scope',
            `MapsToCook names ${path}, which does not exist`,
            'Download the content, or take that line out of DefaultGame.ini.',
            layout.defaultGameIni,
          ),
    );
}

/** The platform's own ini file is read after `DefaultGame.ini`, and can overrule it. */
function checkOverrides(wanted: readonly string[], edited: Buffer, layout: Layout): Finding[] {
  const file = `Config/${layout.platform}/${layout.platform}Game.ini`;
  const layers = [decodeText(edited), readText(join(layout.project, file)) ?? ''];
  const effective = uniqueMaps(parsePackagingSettings(layers).mapsToCook);
  const differing = [
    ...uniqueMaps([...wanted, ...effective]).slice(wanted.length),
    ...uniqueMaps([...effective, ...wanted]).slice(effective.length),
  ];
  if (differing.length === 0) return [];
  const message = `${file} overrules DefaultGame.ini for ${briefList(differing)}`;
  return [fail('cook-scope', message, `Take the MapsToCook lines out of ${file}.`)];
}

async function checkData(
  maps: readonly StagedMap[],
  content: Content,
  layout: Layout,
  command: string,
  { env, signal }: Ue4ScopeOptions,
): Promise<Finding[]> {
  const { tagsByDescribe, prefersBranch } = describeScripts(readSources(layout));
  const tag = await predictTag(layout.root, tagsByDescribe, { env, signal }, prefersBranch);
  const carla = { version: 'tag' in tag ? tag.tag : null };
  const paths = maps.filter(({ exists }) => exists).map(({ path }) => path);
  const faults = checkMapFiles(await probeMapFiles(content, paths, signal, carla), 'road-staging');
  const staging = checkRoadStaging(
    maps,
    (line) => `Run "${command}", which adds ${line} to DefaultGame.ini.`,
  );
  const hasBadRoads = faults.some(({ id }) => id === 'road-staging');
  return [...staging.filter(({ status }) => status !== 'pass' || !hasBadRoads), ...faults];
}
