import { isFolder, matchPaths } from '@carla/kit';
import type { CmakeSources } from './cmake-sources.js';

export const DLSS_VARIABLE = 'CARLA_DLSS_SDK_PATH';

/** Whether a DLSS setting builds without it. */
export function disablesDlss(setting: string | undefined): boolean {
  return setting?.toLowerCase() === 'disabled';
}

/** Why CARLA would pass over the SDK that a setting names, if it would. */
export function faultOfDlssSdk(setting: string | undefined, { dlssFiles }: CmakeSources): string | undefined {
  if (!setting || disablesDlss(setting)) return undefined;
  if (!isFolder(setting)) return `${setting} is no folder`;
  const missing = dlssFiles.find((pattern) => matchPaths(setting, pattern).length === 0);
  return missing && `${setting} lacks ${missing}`;
}
