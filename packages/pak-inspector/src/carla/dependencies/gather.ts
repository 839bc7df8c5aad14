import { PackagingError } from '@carla/report';
import { isSpawnableProp } from '@carla/rules';
import { nameOf } from '../../io/paths.js';
import type { PackageExports } from '../../unreal/iostore/package-exports.js';
import type { FileView } from '../../view/file-view.js';
import { gatherImports, type ImportFacts, type ImportRoot, type NameImports } from '../../view/imports.js';
import { isPacked, type PackageFile } from '../../view/package-file.js';
import type { ClassicAssets } from '../contents/asset-faults.js';
import type { Digested } from '../contents/digest-files.js';
import { findLooseImports } from '../contents/loose-imports.js';
import type { PackageFacts } from '../facts.js';
import { loadsLooseAssets } from '../maps.js';
import type { OpenedPackage } from '../open.js';
import { findDeclared, type Declarations } from './declared.js';
import { LevelIndex, type MapLevels } from './map-levels.js';
import { readStreamedLevels } from './streamed-levels.js';
import { keyOf, type Supply } from './supply.js';
import { readZenExports } from './zen-exports.js';

/** What a package's maps and declared actors need, and whether it is there. */
export interface Dependencies {
  /** False when a container of the package or of its base could not be listed, so that what is absent may be in it. */
  isComplete: boolean;
  maps: MapLevels[];
  /** The UE4 large maps that neither have a tile beside them nor name one. */
  mapsWithoutTiles: MapLevels[];
  declared: Declarations;
  /** Whether each declared prop that the package holds is a static mesh, where that is recorded. */
  isStaticMesh: Digested<boolean>;
  imports: ImportFacts | undefined;
}

/** What is known of a package before its containers are verified. */
export interface DependencySources {
  opened: OpenedPackage;
  facts: PackageFacts;
  assets: ClassicAssets;
  expectedProps: readonly string[];
  /** The base, and the add-ons that go in with this one. */
  others: readonly FileView[];
  /** The files of the base and of those add-ons, except files that are about to be removed. */
  inherited: readonly PackageFile[];
  /** Whether a path in the base or in those add-ons will still be there afterwards. */
  stays: (path: string) => boolean;
}

/**
 * Finishes reading the dependencies. Call it after the containers are verified, because that pass over an archive keeps
 * the bytes that it needs.
 */
export type ReadDependencies = (mayReread: boolean) => Promise<Dependencies>;

const CELL = /\/_Generated_\//i;

export async function prepareDependencies(sources: DependencySources): Promise<ReadDependencies> {
  const { opened, facts, assets, expectedProps, others, inherited } = sources;
  const { view } = opened;
  const supply: Supply = {
    own: loadsLooseAssets(opened) ? facts.files : facts.files.filter(isPacked),
    inherited,
    pack: facts.kind === 'content-pack' ? facts.packs[0]?.name : undefined,
  };
  const isComplete = [view, ...others].every((one) => one.isComplete);
  const nameImports = await findImports(sources, isComplete);
  const declared = await findDeclared(view, facts, expectedProps, supply);
  const props = declared.assets.flatMap(({ kind, file }) => (kind === 'prop' && file) || []);

  // Bare containers may be a patch, or a part of a release, so what their maps lack proves nothing.
  const playable = facts.kind === 'container' ? [] : facts.playableMaps.map(({ path }) => path);
  const mayTakeFromBase = facts.kind !== 'release' && others.length === 0;
  const index = new LevelIndex(supply);
  const levels = playable.length === 0 ? [] : [...index.own.values()].filter(({ path }) => !CELL.test(path));
  view.expect(playable.flatMap((map) => index.own.get(keyOf(map)) ?? []));
  for (const file of [...props, ...levels]) if (isPacked(file)) file.container.expect(file.id);

  return async (mayReread) => {
    const zen = await readZenExports(view, [...levels, ...props], mayReread);
    const streamedBy =
      levels.length === 0 ? new Map<never, never>() : await readStreamedLevels(view, assets, mayReread);
    const streamed = new Map([
      ...streamedBy,
      ...mapResults(zen, ({ levels }) => ({ levels, isExact: true })),
    ]);
    const maps = playable.map((map) => index.follow(map, streamed));
    const roots: ImportRoot[] = [
      ...maps.map(({ map, files }) => ({ name: nameOf(map), files })),
      ...props.map((file) => ({ name: nameOf(file.path).replace(/\.\w+$/, ''), files: [file] })),
    ];
    return {
      isComplete,
      maps,
      mapsWithoutTiles: maps.filter(
        ({ files: [file, ...parts], streamed }) =>
          file && assets.sound.get(file)?.needsTiles && streamed + parts.length === 0,
      ),
      declared,
      isStaticMesh: classesOf(props, assets, zen),
      imports: await nameImports?.(mayReread, mayTakeFromBase ? [] : roots),
    };
  };
}

/** Classic assets and IoStore containers record imports in different ways, and a package has one or the other. */
async function findImports(
  { opened: { view }, facts, assets, others, inherited, stays }: DependencySources,
  isComplete: boolean,
): Promise<NameImports | undefined> {
  if (assets.sound.size + assets.unread.length === 0)
    return others.length + view.mounts.length > 0 ? gatherImports(view, others, stays) : undefined;
  return (_, roots) =>
    Promise.resolve(isComplete ? findLooseImports(assets, [facts.files, inherited], roots) : 'unlisted');
}

function classesOf(
  props: readonly PackageFile[],
  { sound }: ClassicAssets,
  zen: Digested<PackageExports>,
): Digested<boolean> {
  const results: Digested<boolean> = new Map();
  for (const file of props) {
    const read = zen.get(file);
    const classes = sound.get(file)?.classes;
    const result =
      read instanceof PackagingError ? read : (read?.isStaticMesh ?? (classes && isSpawnableProp(classes)));
    if (result !== undefined) results.set(file, result);
  }
  return results;
}

function mapResults<T, U>(results: Digested<T>, convert: (result: T) => U): Digested<U> {
  return new Map(
    [...results].map(([file, result]) => [file, result instanceof PackagingError ? result : convert(result)]),
  );
}
