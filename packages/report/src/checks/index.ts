import { ARTIFACT_CHECKS } from './artifact.js';
import { BUILD_CHECKS } from './build.js';
import type { CheckTable } from './check.js';
import { DIFF_CHECKS } from './diff.js';
import { IMPORT_CHECKS } from './import.js';
import { SERVER_CHECKS } from './server.js';

const CHECKS = { ...BUILD_CHECKS, ...ARTIFACT_CHECKS, ...DIFF_CHECKS, ...IMPORT_CHECKS, ...SERVER_CHECKS };

/** Every check, under the heading that `help` and the manual give it. */
export const CHECK_GROUPS: Record<string, CheckTable> = {
  'Before a build': BUILD_CHECKS,
  'On a build and its package': ARTIFACT_CHECKS,
  'On a comparison': DIFF_CHECKS,
  'On add-ons': IMPORT_CHECKS,
  'On a running server': SERVER_CHECKS,
};

/** One of {@link CHECK_IDS}. */
export type CheckId = keyof typeof CHECKS;

/** The id of every check. Later releases add to it. */
export const CHECK_IDS = Object.keys(CHECKS) as unknown as readonly [CheckId, ...CheckId[]];
