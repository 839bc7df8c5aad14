import { Progress } from '@carla/kit';
import { PackagingError, type TaskOptions } from '@carla/report';
import { ENGINE_LINES, isPlayableMap, isSpawnableProp } from '@carla/rules';
import { graphOfTable, type AssetGraph, type RootedGraph } from '@carla/unreal-assets';
import { bootSettings, readBootSettings, type BootSettings } from '../carla/boot.js';
import { propCatalogues, readProps } from '../carla/contents/props.js';
import { assetHeaders, readCookedHeaders } from '../carla/cooked-assets.js';
import { readZenExports } from '../carla/dependencies/zen-exports.js';
import { gatherFacts, type PackageFacts } from '../carla/facts.js';
import {
  notAPackage,
  packageAround,
  withPackage,
  type OpenedPackage,
  type ReadOptions,
} from '../carla/open.js';
import type { PackageFile } from '../view/package-file.js';
import { AssetIndex } from './asset-index.js';
import { Gaps } from './gaps.js';
import { ImpliedReferences } from './implied.js';
import { packNameOf } from './package-paths.js';
import { isZen, ZenReferences } from './zen-references.js';

/** The digesters to open a package with, so that one pass over an archive reads all that the graph needs. */
export const GRAPH_DIGESTERS = [assetHeaders, bootSettings];

export interface GraphOptions extends TaskOptions {
  /** Whether an archive may be inflated again. Default: true. */
  mayReread?: boolean;
  /** Which files count towards an asset's size. Default: all. */
  counts?: (path: string) => boolean;
}

export interface PackageGraph {
  graph: RootedGraph;
  index: AssetIndex;
  /** Whether an asset is known to be a static mesh that no definition of the package offers as a prop. */
  isUndeclaredMesh: (packagePath: string) => Promise<boolean>;
}

/** Opens a package for a job that asks about its graph, reading no more of an archive than that takes. */
export function withPackageGraph<T>(
  path: string,
  options: ReadOptions,
  job: (opened: OpenedPackage, assets: PackageGraph) => T | Promise<T>,
): Promise<T> {
  const plan = { ...options, digesters: [...GRAPH_DIGESTERS, propCatalogues], isPartial: true };
  return withPackage(packageAround(path), plan, async (opened) => {
    if (opened.layout.kind === undefined && !opened.view.store.isBroken) throw notAPackage(path);
    return job(opened, await readPackageGraph(opened, await gatherFacts(opened, [], options), options));
  });
}

/** The references between a package's assets, whether they are loose, in paks or in IoStore containers. */
export async function readPackageGraph(
  opened: OpenedPackage,
  facts: PackageFacts,
  options: GraphOptions,
): Promise<PackageGraph> {
  const { mayReread = true, counts = () => true } = options;
  const progress = new Progress(options);
  const index = new AssetIndex(facts.files, packNameOf(facts));
  const implied = new ImpliedReferences(
    index,
    facts.engine !== null && ENGINE_LINES[facts.engine].keepsNameNumbers,
  );
  await index.fill(counts, (asset, path) => implied.add(asset, path), progress);
  const parts = implied.partsByMap();

  const levels = facts.cookedMaps
    .flatMap((path) => index.find(path) ?? [])
    .map((asset) => index.headerOf(asset));
  const gaps = new Gaps();
  const classic = await readCookedHeaders(opened, mayReread);
  const zen = new ZenReferences(index);
  await zen.readImports(opened.view.mounts, gaps);
  const levelNames = await zen.readLevelNames(levels, mayReread, gaps, progress);

  function addZen(asset: number, file: PackageFile, add: (target: number) => void): void {
    zen.eachImport(asset, add);
    const names = levelNames.get(file);
    if (names === undefined) return;
    const known = [index.pathOf(asset)];
    zen.eachImport(asset, (imported) => known.push(index.pathOf(imported)));
    for (const target of implied.namedBy(names, known)) add(target);
  }

  function addClassic(asset: number, file: PackageFile, add: (target: number | string) => void): void {
    const header = classic.get(file);
    if (header === undefined || header instanceof PackagingError) {
      gaps.add(file.path, header ?? { message: 'it was not read' });
      return;
    }
    const { hardImports, namedPackages } = header;
    for (const path of hardImports) add(index.find(path) ?? path);
    for (const target of implied.namedBy(namedPackages, [index.pathOf(asset), ...hardImports])) add(target);
  }

  async function isUndeclaredMesh(packagePath: string): Promise<boolean> {
    const asset = index.find(packagePath);
    if (asset === undefined || facts.kind === 'container') return false;
    if (!(await isStaticMesh(index.headerOf(asset)))) return false;
    const props = await readProps(opened, facts, mayReread);
    return props?.every((path) => index.find(path) !== asset) ?? false;
  }

  async function isStaticMesh(file: PackageFile): Promise<boolean> {
    const read = classic.get(file) ?? (await readZenExports(opened.view, [file], mayReread)).get(file);
    if (read === undefined || read instanceof PackagingError) return false;
    return 'classes' in read ? isSpawnableProp(read.classes) : read.isStaticMesh === true;
  }

  const graph = await graphOfTable(
    {
      sizes: index.sizes,
      pathOf: (asset) => index.pathOf(asset),
      find: (path) => index.find(path),
      addReferences(asset, add) {
        const file = index.headerOf(asset);
        (isZen(file) ? addZen : addClassic)(asset, file, add);
        parts.get(asset)?.forEach((part) => add(part));
      },
    },
    options.signal,
  );
  zen.free();
  const roots = findRoots(facts, await readBootSettings(opened, mayReread), graph);
  return { graph: { ...graph, ...roots, findings: gaps.findings() }, index, isUndeclaredMesh };
}

function findRoots(
  { playableMaps, cookedMaps, definitions }: PackageFacts,
  boot: BootSettings | undefined,
  graph: AssetGraph,
): Pick<RootedGraph, 'maps' | 'otherRoots' | 'folders'> {
  const present = (paths: readonly string[]): string[] => [
    ...new Set(paths.flatMap((path) => graph.get(path)?.path ?? [])),
  ];
  // The map that the server starts on counts wherever it lies, as it does in a checkout.
  const booted =
    boot?.defaultMap !== undefined && isPlayableMap(boot.defaultMap, true) ? [boot.defaultMap] : [];
  const playable = present([...playableMaps.map(({ path }) => path), ...booted]);
  const named = present([
    ...(boot?.defaultMaps ?? []),
    ...(boot?.gameModes ?? []),
    ...definitions.flatMap(({ props }) => props.map(({ packagePath }) => packagePath)),
  ]);
  const lone = loneLevels(graph, present(cookedMaps), [...playable, ...named]);
  // Where no map is laid out as CARLA's are, the project's own levels are the next best thing.
  const maps = [
    ...playable,
    ...(playableMaps.length > 0 ? [] : lone.filter((path) => path.startsWith('/Game/'))),
  ];
  const isMap = new Set(maps);
  return { maps, otherRoots: [...named, ...lone].filter((path) => !isMap.has(path)), folders: [] };
}

/** The levels that no root and no other level refers to, such as OpenDriveMap. They must have been cooked on request. */
function loneLevels(graph: AssetGraph, levels: readonly string[], roots: readonly string[]): string[] {
  const unreachedFrom = (from: readonly string[]): string[] => {
    const reach = graph.reach(from);
    return levels.filter((path) => !reach.includes(path));
  };
  const tops = unreachedFrom([...roots, ...levels.flatMap((path) => graph.dependencies(path))]);
  const inCycles = unreachedFrom([...roots, ...tops]);
  return [...tops, ...inCycles];
}
