import { isCmakeTrue } from '@carla/env-probe/internal';
import type { Receipt } from '@carla/report';
import { SETTING_OF } from '../configure/changes.js';
import { disablesDlss, DLSS_VARIABLE } from '../facts/dlss.js';
import type { Facts } from '../facts/gather.js';

/** The name that a package is stamped with, and its content packs name; undefined where CARLA has no packs. */
export function baseReleaseOf(
  { checkout, sources }: Facts,
  valueOf: (name: string) => string | undefined,
): string | undefined {
  if (SETTING_OF.baseRelease in sources.inertSettings) return undefined;
  return valueOf(SETTING_OF.baseRelease) || `carla-${checkout.version ?? 'unknown'}-Linux`;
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
