import { releaseRoots, type ContentSource, type CookRoots } from '@carla/cook';
import { probeEngine, scanContent, type Content } from '@carla/env-probe';
import { PackagingError } from '@carla/report';
import { checkNamedDefinition } from '../checks/definition.js';
import { loadDefinition, type NamedDefinition } from '../definitions/load.js';
import { findTiles } from '../definitions/sub-levels.js';
import type { Facts } from '../facts/gather.js';
import { readPackagingSettings } from '../facts/settings.js';
import { layoutOf } from '../layout.js';
import { chooseMaps } from '../scope/choose-maps.js';
import { toRequest, type Request } from './request.js';

/** Options of {@link ue4Cook}. */
export interface Ue4CookOptions {
  engine?: string;
  /** As for a build. */
  packages?: readonly string[];
  /** Names or package paths, in place of the towns in the ini's `MapsToCook`, as `scope` would write them. */
  maps?: readonly string[];
  signal?: AbortSignal;
}

/** Where each cook of a build starts. */
export function cookRoots(
  { layout, content, releaseMaps, pluginMaps, definitions }: Facts,
  request: Request,
): CookRoots[] {
  const maps = [...releaseMaps.map(({ path }) => path), ...pluginMaps];
  return [
    ...(request.buildsRelease ? [releaseRoots(layout.project, maps)] : []),
    ...(definitions.length > 0 ? [assetRoots(definitions, content)] : []),
  ];
}

/** What a build of this checkout would cook, as one set of roots. It needs no engine and makes no other check. */
export async function ue4Cook(
  root: string,
  options: Ue4CookOptions,
): Promise<{ source: ContentSource; roots: CookRoots }> {
  const { buildsRelease, assetPackages } = toRequest({ env: {}, packages: options.packages });
  const layout = layoutOf(root);
  const content = scanContent(layout.content);
  const definitions = await Promise.all(
    assetPackages.map((name) => loadDefinition(name, content, options.signal)),
  );
  for (const named of definitions) assertUsable(named, content);

  const source = {
    project: layout.project,
    engine: options.engine === undefined ? undefined : probeEngine(options.engine, 'ue4'),
  };
  const assets = assetRoots(definitions, content);
  const listed = buildsRelease ? readPackagingSettings(layout).mapsToCook : [];
  // The default map is among the roots' settings, where reports can tell that nobody asked for it.
  const choice = options.maps && chooseMaps(options.maps, { listed, defaultMap: undefined }, content);
  const [unknown] = choice?.problems ?? [];
  if (unknown) throw new PackagingError('usage', `${unknown.problem}.`, { fix: unknown.fix });
  const maps = [...(choice?.maps ?? listed), ...assets.maps];
  if (!buildsRelease) return { source, roots: { ...assets, maps } };
  const release = releaseRoots(layout.project, maps);
  return { source, roots: { ...release, others: assets.others } };
}

function assetRoots(named: NamedDefinition[], content: Content): CookRoots {
  const definitions = named.flatMap(({ definition }) => definition ?? []);
  return {
    maps: definitions.flatMap(({ maps }) =>
      maps.flatMap(({ packagePath }) => [packagePath, ...findTiles(packagePath, content)]),
    ),
    others: definitions.flatMap(({ props }) => props.map(({ packagePath }) => packagePath)),
    hardOnly: true,
  };
}

function assertUsable(named: NamedDefinition, content: Content): void {
  if (named.definition?.valid) return;
  const fault = checkNamedDefinition(named, content).find(({ status }) => status === 'fail');
  if (fault) throw new PackagingError('usage', `${fault.message}.`, { fix: fault.fix });
}
