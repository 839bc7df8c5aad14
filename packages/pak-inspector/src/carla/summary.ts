import { basename } from 'node:path';
import { originIn, PackagingError, type Origin, type PackagedMap, type PackageSummary } from '@carla/report';
import { nameOf } from '../io/paths.js';
import type { ReadMap } from './contents/map-files.js';
import type { Evidence } from './evidence.js';
import type { OpenedPackage } from './open.js';
import { ownReceipt, type ReceiptFacts } from './receipt.js';

export function summarize({
  facts,
  maps,
  size,
  ros2,
  props,
}: Pick<Evidence, 'facts' | 'maps' | 'size' | 'ros2' | 'props'>): PackageSummary {
  const { kind, engine, platform, config, version, commits } = facts;
  const brokenMaps = [...facts.unloadableMaps, ...facts.emptyMaps].map((path) => ({
    name: nameOf(path),
    path,
  }));
  return {
    kind,
    engine,
    platform,
    config,
    maps: maps.map((map) => summarizeMap(map, facts.isComplete ? false : null)),
    ...(brokenMaps.length > 0 && { brokenMaps }),
    version,
    commits,
    size,
    ros2,
    wheels: facts.wheels
      .filter(({ fault }) => fault === undefined)
      .map((wheel) => ({ name: nameOf(wheel.path), version: wheel.version ?? null, tags: wheel.tags })),
    props,
    isComplete: facts.isComplete,
  };
}

/**
 * What the package's own receipt says of its build.
 *
 * @param isHashed whether to give an archive's SHA-256, which is never taken from the receipt
 */
export async function originOf(
  { path, view }: OpenedPackage,
  receipt: ReceiptFacts | undefined,
  isHashed: boolean,
): Promise<Origin> {
  const own = ownReceipt(receipt);
  const sha256 = isHashed ? await view.store.sha256?.() : undefined;
  const origin: Origin = { name: basename(path), ...(own && originIn(own)), sha256 };
  if (sha256 === undefined) delete origin.sha256;
  return origin;
}

/** Whether the server can use a map's data file. Null when the file is there but was not read. */
function isUsable(data: ReadMap['trafficData'], flaw: 'warn' | 'fail'): boolean | null {
  if (data instanceof PackagingError) return data.code === 'damaged' ? false : null;
  return data?.status === 'skip' ? null : data !== undefined && data.status !== flaw;
}

/** @param absent null if a container could not be listed, as the file may be in it */
function summarizeMap(map: ReadMap, absent: false | null): PackagedMap {
  const { path, roads, navigation, traffic, roadData, meshData, trafficData } = map;
  const isMeasured =
    !(roadData instanceof PackagingError) && (roadData?.status === 'pass' || roadData?.status === 'warn');
  return {
    name: nameOf(path),
    path,
    roads: roads ? isUsable(roadData, 'fail') : absent,
    navigation: map.hasCookedMesh || (navigation ? isUsable(meshData, 'warn') : absent),
    traffic: traffic ? isUsable(trafficData, 'warn') : absent,
    roadLength: isMeasured ? Math.round(roadData.length) : null,
    files: {
      roads: roads?.path ?? null,
      navigation: navigation?.path ?? null,
      traffic: traffic?.path ?? null,
    },
  };
}
