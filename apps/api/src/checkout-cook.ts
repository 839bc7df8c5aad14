import { join } from 'node:path';
import type { CheckoutGraph, ContentSource, CookRoots } from '@carla/env-probe/internal';
import type { ReadOptions } from '@carla/pak-inspector';
import { PackagingError, skip, warn, type Checkout, type Finding } from '@carla/report';
import { briefList, counted, option } from '@carla/report/internal';
import { ENGINE_LINES, isPlayableMap, mapOfPart } from '@carla/rules';
import type { AssetGraph, LoadedAsset, RootedGraph } from '@carla/unreal-assets';
import { absolute, locateCheckout, requireCheckout, wrongLine, type CheckoutOptions } from './context.js';
import { Variables } from './settings/variables.js';
import { VARIABLE_NAMES } from './variable-names.js';

/** Options of the commands that ask about a package or about a checkout's cook. */
export interface CookOptions extends CheckoutOptions, ReadOptions {
  /** For a checkout: these maps, by name or package path, in place of those that it cooks. */
  maps?: readonly string[];
  /** For a UE4 checkout: `Carla` for the release, which is the default, and asset packages. */
  packages?: readonly string[];
  /** For a UE 5.8 checkout: the CMake preset whose scope counts. */
  preset?: string;
  /** For a checkout: the engine, without which references to its own assets are left out. */
  engine?: string;
}

/** What a checkout would cook, as a graph. */
export interface Cook extends Pick<CheckoutGraph, 'packagePathOf'> {
  project: string;
  graph: RootedGraph;
  notes: string[];
}

type AskedFor = (
  checkout: Checkout,
  options: CookOptions,
  variables: Variables,
) => Promise<{ source: ContentSource; roots: CookRoots }>;

const ASKED_FOR: Record<Checkout['engine'], AskedFor> = {
  async ue4(checkout, options, variables) {
    if (options.preset !== undefined) throw wrongLine(`The choice of ${option('preset')}`, checkout);
    const names = VARIABLE_NAMES.ue4;
    return (await import('@carla/ue4-package/internal')).ue4Cook(checkout.root, {
      maps: options.maps,
      signal: options.signal,
      packages: options.packages ?? variables.list(names.packages),
      engine: absolute(options.engine ?? variables.text(names.engine), options),
    });
  },
  async ue5(checkout, options, variables) {
    if (options.packages !== undefined) throw wrongLine(`The choice of ${option('packages')}`, checkout);
    const names = VARIABLE_NAMES.ue5;
    return (await import('@carla/ue58-package/internal')).ue58Cook(checkout.root, {
      env: options.env ?? {},
      maps: options.maps ?? variables.list(names.maps),
      preset: options.preset ?? variables.text(names.preset),
      engine: absolute(options.engine ?? variables.text(names.engine), options),
    });
  },
};

const COOK_OPTIONS = ['maps', 'packages', 'preset'] as const;

/** A path names a checkout when it is its root, its project or its `Content`. No path names the current one. */
export async function packageOrCheckout(
  given: string | undefined,
  options: CookOptions,
): Promise<string | Checkout> {
  if (given === undefined) return (await requireCheckout(options)).checkout;
  const path = absolute(given, options);
  const { isSamePlace } = await import('@carla/env-probe/internal');
  const { checkout } = (await locateCheckout({ cwd: path })) ?? {};
  if (checkout !== undefined) {
    const project = join(checkout.root, ENGINE_LINES[checkout.engine].projectFolder);
    if ([checkout.root, project, join(project, 'Content')].some((folder) => isSamePlace(folder, path)))
      return checkout;
  }
  const unfit = COOK_OPTIONS.find((name) => options[name] !== undefined);
  if (unfit === undefined) return path;
  throw new PackagingError('usage', `${path} is no checkout, and ${option(unfit)} is for a checkout only.`, {
    fix: 'Leave out either of them.',
  });
}

/** @param everything also loads what no root leads to */
export async function readCook(checkout: Checkout, options: CookOptions, everything: boolean): Promise<Cook> {
  const variables = new Variables(options.env);
  const { source, roots } = await ASKED_FOR[checkout.engine](checkout, options, variables);
  const { checkoutGraph } = await import('@carla/env-probe/internal');
  const found = await checkoutGraph(source, roots, { ...options, everything });
  const asked = found.roots.maps;
  const graph = await withTiles(found.graph, asked, options.signal);

  const absent = asked.filter((path) => graph.get(path) === undefined);
  const maps = asked.filter((path) => isPlayableMap(path, true) && !absent.includes(path));
  // A definition lists a map's sub-levels too, but they are there for that map's sake.
  const ofMaps = graph.reach(maps);
  const otherLevels = asked.filter((path) => !ofMaps.includes(path));
  const { GameDefaultMap: defaultMap = '' } = roots.settings ?? {};
  const isDefaultUnasked = maps.includes(defaultMap) && !roots.maps.includes(defaultMap);
  return {
    project: source.project,
    packagePathOf: found.packagePathOf,
    graph: {
      ...graph,
      maps,
      otherRoots: [...otherLevels, ...(roots.others ?? []), ...Object.values(roots.settings ?? {})],
      folders: [...(roots.folders ?? [])],
      findings: gapsOf(absent, found.unreadable),
    },
    notes: [
      ...(isDefaultUnasked
        ? [`${defaultMap} counts too: it is the project's default map, which every release holds.`]
        : []),
      ...Object.entries(variables.used).map(
        ([name, value]) => `${name}=${value} was taken from the environment.`,
      ),
      ...(source.engine
        ? []
        : [`No engine is known, so its own assets are left out; name it with ${option('engine')}.`]),
    ],
  };
}

/** A large map does not refer to its tiles, but they are a part of what it costs. */
async function withTiles(
  graph: AssetGraph,
  levels: readonly string[],
  signal?: AbortSignal,
): Promise<AssetGraph> {
  const tiles = levels.filter((path) => mapOfPart(path) !== undefined);
  if (tiles.length === 0) return graph;
  const { walkReferences } = await import('@carla/unreal-assets');
  const load = (path: string): LoadedAsset | undefined => {
    const asset = graph.get(path);
    const own = levels.includes(path) ? tiles.filter((tile) => mapOfPart(tile) === path) : [];
    return asset && { ...asset, references: [...graph.dependencies(path), ...own] };
  };
  return walkReferences(graph.assets(), load, { signal });
}

function gapsOf(absent: readonly string[], unreadable: CheckoutGraph['unreadable']): Finding[] {
  const fix = 'Run carla-package doctor, which says how to mend the content.';
  const findings: Finding[] = [];
  if (absent.length > 0)
    findings.push(
      warn('references', `The cook is asked for what the content lacks: ${briefList(absent)}`, fix),
    );
  const [first] = unreadable;
  if (first !== undefined) {
    const message = `The references in ${counted(unreadable.length, 'asset')} could not be read, starting with ${first.path}, which ${first.reason}`;
    findings.push({ ...skip('references', message), fix });
  }
  return findings;
}
