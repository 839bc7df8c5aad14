import { hasRos2Symbols } from '@carla/env-probe';
import type { CheckId, Finding, Receipt } from '@carla/report';
import { PLATFORMS } from '@carla/rules';
import { checkRos2Built } from '../checks/ros2.js';
import { isCmakeTrue } from '../cmake/cache.js';
import { SETTING_OF } from '../configure/changes.js';
import { disablesDlss, DLSS_VARIABLE } from '../facts/dlss.js';
import type { Facts } from '../facts/gather.js';

/** The name that a package is stamped with, and its content packs name; undefined where CARLA has no packs. */
export function baseReleaseOf(
  { checkout, sources, platform }: Facts,
  valueOf: (name: string) => string | undefined,
): string | undefined {
  if (SETTING_OF.baseRelease in sources.inertSettings) return undefined;
  return (
    valueOf(SETTING_OF.baseRelease) || `carla-${checkout.version ?? 'unknown'}-${PLATFORMS[platform].target}`
  );
}

/** The CMake options of a build, for its receipt. One that does nothing in this checkout is off. */
export function effectiveOptions(
  facts: Facts,
  valueOf: (name: string) => string | undefined,
): Receipt['options'] {
  const isOn = (name: string): boolean =>
    !(name in facts.sources.inertSettings) && isCmakeTrue(valueOf(name));
  const baseRelease = baseReleaseOf(facts, valueOf);
  return {
    ...(facts.tree.preset !== undefined && { preset: facts.tree.preset }),
    ros2: isOn(SETTING_OF.ros2),
    rss: isOn(SETTING_OF.rss),
    osm2odr: isOn(SETTING_OF.osm2odr),
    pytorch: isOn(SETTING_OF.pytorch),
    dlss: !disablesDlss(valueOf(DLSS_VARIABLE)),
    ignoreCookErrors: isOn('CARLA_IGNORE_COOK_ERRORS'),
    ...(baseRelease !== undefined && { baseRelease }),
  };
}

/** What the plugin and the build files show of those options once the cook is over. */
export async function readEffects(
  { checkout, tree, plugin }: Facts,
  valueOf: (name: string) => string | undefined,
): Promise<{ findings: Finding[]; settles: CheckId[]; tookEffect: Receipt['options'] }> {
  const enabled = isCmakeTrue(valueOf(SETTING_OF.ros2));
  const inLibrary = await hasRos2Symbols(plugin.library);
  const ros2 = checkRos2Built(checkout, { enabled, inOptions: plugin.readsRos2, inLibrary });
  const missed = ros2?.status === 'fail' || ros2?.status === 'warn';
  const { dlss } = tree.handedOver;
  return {
    findings: ros2 ? [ros2] : [],
    settles: ros2 && ros2.status !== 'skip' ? ['ros2'] : [],
    tookEffect: {
      ros2: missed ? !enabled : enabled,
      ...(dlss !== undefined && { dlss: !disablesDlss(dlss) }),
    },
  };
}
