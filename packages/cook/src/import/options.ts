import type { Checkout } from '@carla/report';
import type { KnownCarla } from '@carla/rules';

/** Options of {@link surveyImport}. */
export interface SurveyOptions {
  /** The checkout to import into. Without it, nothing is held against its content and its navigation programs. */
  checkout?: Checkout;
  /** The script's `--package`, which names only a generated JSON. Default: `map_package`. */
  packageName?: string;
  /** False for the script's `--no-carla-materials`, which shapes only a generated JSON. */
  carlaMaterials?: boolean;
  /** Whether the caller moves the levels of an earlier import away first, so that they fail nothing. */
  replacesLevels?: boolean;
  /** What is known of the checkout's version, on which a few verdicts depend. */
  carla?: KnownCarla;
  signal?: AbortSignal;
}
