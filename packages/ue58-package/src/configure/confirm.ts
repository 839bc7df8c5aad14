import { isSamePlace } from '@carla/kit';
import { fail, type CheckId, type Finding } from '@carla/report';
import type { BuildTree } from '../facts/build-tree.js';
import { disablesDlss, DLSS_VARIABLE } from '../facts/dlss.js';
import { SCOPE_VARIABLE } from '../scope/effective-scope.js';
import { ENGINE_VARIABLE, SETTING_OF, spell, unmetSettings, type Settings } from './changes.js';

const CHECK_OF: Record<string, CheckId> = { [SETTING_OF.ros2]: 'ros2', [SCOPE_VARIABLE]: 'cook-scope' };
const FIX = "Look for what overrides it in the checkout's CMake files and in the configure arguments.";

/** Fails for each setting that a configure run did not leave in the cache, or did not hand on to Unreal. */
export function confirmConfiguration(
  { cache, handedOver }: Pick<BuildTree, 'cache' | 'handedOver'>,
  settings: Settings,
): Finding[] {
  const findings = Object.entries(unmetSettings(cache, settings))
    .filter(([name]) => name !== ENGINE_VARIABLE)
    .map(([name, value]) =>
      fail(
        CHECK_OF[name] ?? 'configured',
        `${name} was set to "${spell(value)}", but after configuring the cache holds "${cache?.get(name) ?? ''}"`,
        FIX,
      ),
    );
  const dlss = settings[DLSS_VARIABLE];
  if (typeof dlss === 'string' && missesDlss(dlss, handedOver.dlss)) {
    const message = `${DLSS_VARIABLE} was set to "${dlss}", but Unreal would be built with "${handedOver.dlss ?? ''}"`;
    findings.push(fail('configured', message, FIX));
  }
  return findings;
}

/** Whether the build files hand Unreal another DLSS SDK than the setting asks for. An empty one asks for any. */
export function missesDlss(setting: string, handedOver: string | undefined): boolean {
  if (handedOver === undefined) return false;
  if (disablesDlss(setting) || disablesDlss(handedOver))
    return disablesDlss(setting) !== disablesDlss(handedOver);
  return setting !== '' && !isSamePlace(setting, handedOver);
}
