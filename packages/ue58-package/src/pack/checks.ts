import { basename, posix } from 'node:path';
import { checkMapFiles, type MapFiles } from '@carla/cook';
import { briefList, counted } from '@carla/kit';
import { about, fail, option, pass, skip, warn, type Finding } from '@carla/report';
import { isPlayableMap } from '@carla/rules';
import type { Base } from './base.js';
import { packageOf, type OwnSources, type PackedMap } from './contents.js';
import type { Prop, Request } from './request.js';

// Mount points and folders of the engine and the project.
const RESERVED = [
  ...['Game', 'Engine', 'Carla', 'CarlaTools', 'CarlaExporter', 'CarlaUnreal', 'Script', 'Memory'],
  ...['Temp', 'Config', 'Paks', 'Packs', 'Content', 'Plugins', 'Saved', 'Releases'],
];

/** @param plugins the names of the project's plug-ins */
export function checkName(name: string, plugins: readonly string[]): Finding {
  if (!/^[A-Za-z]\w*$/.test(name))
    return fail('pack-name', `A pack cannot be called "${name}"`, 'Use a letter, then letters, digits or _.');
  const taken = [...RESERVED, ...plugins].find((other) => isSameName(other, name));
  return taken === undefined
    ? pass('pack-name', `${name} is free as a pack's name`)
    : fail(
        'pack-name',
        `${taken} is reserved: the engine or a plug-in has that name`,
        'Choose another name.',
      );
}

/** @param mayBeShort whether the tool takes two parts */
export function checkVersion(version: string, mayBeShort: boolean): Finding[] {
  const pattern = new RegExp(String.raw`^\d+(\.\d+){${mayBeShort ? 1 : 2},2}([-+][\dA-Za-z.-]+)?$`);
  const message = `CARLA's pack tool does not take "${version}" for a version`;
  return pattern.test(version) ? [] : [fail('pack-name', message, 'Write it as 1.2.0 or 1.2.0-beta.')];
}

/** `pack-sources`: a user's own pack is built as it is, and so has to be what was asked for. */
export function checkOwnSources(
  own: OwnSources,
  { maps, props }: Request,
  version: string | undefined,
): Finding {
  const { folder, fault } = own;
  if (fault !== undefined)
    return fail('pack-sources', `The manifest in ${folder} cannot be read: ${fault}`, 'Correct it.', folder);
  const held = own.maps.map(({ path }) => path);
  const names = (map: string, path: string): boolean =>
    isSameName(map, path) || isSameName(map, posix.basename(path));
  const differences = [
    ...maps.filter((map) => !held.some((path) => names(map, path))).map((map) => `lack ${map}`),
    ...held
      .filter((path) => maps.length > 0 && !maps.some((map) => names(map, path)))
      .map((path) => `also hold ${posix.basename(path)}`),
    ...props
      .filter((prop) => !own.props.some((other) => isSameName(packageOf(other), packageOf(prop))))
      .map(({ name }) => `lack the prop ${name}`),
    ...(version !== undefined && version !== own.version ? [`are of version ${own.version ?? 'none'}`] : []),
  ];
  if (differences.length === 0)
    return pass('pack-sources', `Your own sources in ${folder} are built as they are`, folder);
  return fail(
    'pack-sources',
    `Your own sources in ${folder} ${briefList(differences)}`,
    "They are never edited or deleted. Give only the pack's name to build them as they are, change them with carla_pack.py, or choose another name.",
    folder,
  );
}

/**
 * `release-metadata`: the cook leaves out whatever the metadata lists, so it has to be this package's.
 *
 * @param projectMaps the package paths of the checkout's maps
 */
export function checkMetadata(
  { metadata, release, cooked, folder }: Base,
  projectMaps: readonly string[],
): Finding {
  const name = basename(metadata);
  const fix = `Give the metadata that was built with the package as ${option('releaseMetadata')}, or build the package again.`;
  if (folder && !isSameName(folder.release ?? '', release)) {
    const message = `${name} is for ${release}, and the package is ${folder.release ?? 'of no named release'}`;
    return fail('release-metadata', message, fix, metadata);
  }
  if (!cooked) return warn('release-metadata', `The asset registry in ${name} cannot be read`, fix, metadata);
  const held = folder?.maps && new Set(folder.maps.map((path) => path.toLowerCase()));
  const lacking = projectMaps
    .filter(
      (path) =>
        isPlayableMap(path, false) &&
        cooked.has(path.toLowerCase()) &&
        held?.has(path.toLowerCase()) === false,
    )
    .map((path) => posix.basename(path));
  if (lacking.length > 0) {
    const message = `${name} is another build's: it lists ${briefList(lacking)}, which the package does not hold`;
    return fail('release-metadata', message, fix, metadata);
  }
  return pass(
    'release-metadata',
    `The base is ${release}, with ${counted(cooked.size, 'asset path')}`,
    metadata,
  );
}

/** `pack-maps`: a client loads a map by its name, and one of the base always wins. */
export function checkMapsAreNew(
  maps: readonly PackedMap[],
  { cooked }: Base,
  projectMaps: readonly string[],
): Finding[] {
  const namesake = (path: string, others: readonly string[]): string | undefined =>
    others.find((other) => isSameName(posix.basename(other), posix.basename(path)));
  const paths = maps.map(({ path }) => path);
  const inBase = [...paths, ...projectMaps].filter((path) => cooked?.has(path.toLowerCase()));
  const clashes = paths.flatMap((path, index) => {
    const name = posix.basename(path);
    const [shipped, twin] = [namesake(path, inBase), namesake(path, paths.slice(0, index))];
    if (shipped !== undefined) {
      const fix = 'Leave it out of the pack, or use a base that was built without it.';
      return about(
        name,
        fail('pack-maps', `The base already has ${shipped}, which a pack cannot replace`, fix),
      );
    }
    return twin === undefined
      ? []
      : about(name, fail('pack-maps', `${path} and ${twin} have the same name`, 'Rename one of them.'));
  });
  if (clashes.length > 0 || maps.length === 0) return clashes;
  return [
    cooked
      ? pass('pack-maps', `The base has none of the pack's maps`)
      : skip('pack-maps', "The base's maps are not known"),
  ];
}

/** `road-staging`: CARLA's tool only warns of missing roads, and copies broken ones. */
export function checkRoads(maps: readonly PackedMap[], files: readonly MapFiles[]): Finding[] {
  const absent = maps.flatMap(({ path, roads }, index) => {
    const name = posix.basename(path);
    const message = `${name} would be packed without an OpenDRIVE file`;
    return files[index]?.roads
      ? []
      : about(name, fail('road-staging', message, `Put it at ${roads[0]}.`, path));
  });
  const findings = [...absent, ...checkMapFiles(files, 'road-staging')];
  const isSound = maps.length > 0 && !findings.some(({ id }) => id === 'road-staging');
  return isSound
    ? [...findings, pass('road-staging', 'Every map of the pack has roads that load')]
    : findings;
}

/** `props`: each names a mesh that the base has or that can be cooked. */
export function checkProps(props: readonly Prop[], exists: (packagePath: string) => boolean): Finding[] {
  return props
    .filter((prop) => !exists(packageOf(prop)))
    .map((prop) =>
      about(
        prop.name,
        fail(
          'props',
          `There is no mesh ${packageOf(prop)}`,
          "Correct the prop's path, in its exact letter case.",
        ),
      ),
    );
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
