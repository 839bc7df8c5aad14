import { fail, option, shellWords, warn, type Finding } from '@carla/report';
import { isCmakeTrue } from '../cmake/cache.js';
import { SETTING_OF } from '../configure/changes.js';
import type { CmakeSources } from '../facts/cmake-sources.js';
import type { ConfigureOptions } from '../options.js';

/** The fix that sets one cache entry. */
export function settingFix(define: string): string {
  return `Run: carla-package scope ${shellWords([`--configure-arg=${define}`])}`;
}

/** `configured` and `cook-errors`: cached options under which no good package can come out. */
export function checkCachedOptions(valueOf: (name: string) => string | undefined): Finding[] {
  const findings: Finding[] = [];
  if (!isCmakeTrue(valueOf('BUILD_CARLA_UNREAL') ?? 'ON')) {
    const message = 'BUILD_CARLA_UNREAL is off, so there are no package targets';
    findings.push(fail('configured', message, settingFix('-DBUILD_CARLA_UNREAL=ON')));
  }
  if (isCmakeTrue(valueOf('CARLA_IGNORE_COOK_ERRORS'))) {
    const message =
      'CARLA_IGNORE_COOK_ERRORS is on: a broken cook would still give a package, never fit for release';
    findings.push(warn('cook-errors', message, settingFix('-DCARLA_IGNORE_COOK_ERRORS=OFF')));
  }
  return findings;
}

/** `configured`: each option that was asked for does something in this checkout. */
export function checkOptionsTakeEffect(
  { inertSettings }: Pick<CmakeSources, 'inertSettings'>,
  options: ConfigureOptions,
): Finding[] {
  return Object.entries(SETTING_OF).flatMap(([name, setting]) => {
    const reason = inertSettings[setting];
    if (reason === undefined || !options[name as keyof typeof SETTING_OF]) return [];
    const message = `In this checkout ${option(name)} has no effect: ${reason}`;
    return [warn('configured', message, 'Leave it out, or use a revision of CARLA that has it.')];
  });
}

/**
 * `configured`: the DLSS SDK is one. CARLA would take another, or download one, without a word.
 *
 * @param asked it is named by this run, and not by an earlier one or the environment
 */
export function checkDlssSdk(fault: string | undefined, asked: boolean): Finding[] {
  if (fault === undefined) return [];
  const message = `The DLSS SDK cannot be used, and CARLA would fall back to ~/SDKs/DLSS: ${fault}`;
  const fix = `Name a clone of NVIDIA's SDK with ${option('dlss')}, or build without it: pass ${option('dlss', false)}.`;
  return [(asked ? fail : warn)('configured', message, fix)];
}
