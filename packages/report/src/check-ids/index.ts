import { ARTIFACT_CHECK_IDS } from './artifact.js';
import { BUILD_CHECK_IDS } from './build.js';
import { IMPORT_CHECK_IDS } from './import.js';
import { SERVER_CHECK_IDS } from './server.js';

/** The id of every check. Later releases add to it. */
export const CHECK_IDS = [
  ...BUILD_CHECK_IDS,
  ...ARTIFACT_CHECK_IDS,
  ...IMPORT_CHECK_IDS,
  ...SERVER_CHECK_IDS,
] as const;

/** One of {@link CHECK_IDS}. */
export type CheckId = (typeof CHECK_IDS)[number];
