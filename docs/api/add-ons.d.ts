// The public API of @carla/add-ons. Generated: see docs/releasing.md.

import { IdsOf } from '@carla/report';
import { ReadOptions } from '@carla/pak-inspector';
import { VerdictOptions, Environment, ImportReport, AddOnsReport, RemoveReport } from '@carla/report';

declare module '@carla/add-ons' {
  export { AddOnsReport } from '@carla/report';
  export { CHECKS };
  export { ImportOptions };
  export { ImportReport } from '@carla/report';
  export { InstalledAddOn } from '@carla/report';
  export { RemoveOptions };
  export { RemoveReport } from '@carla/report';
  export { importAddOns };
  export { listAddOns };
  export { removeAddOn };
}

declare module '@carla/add-ons/checks' {
  export { BINDING_CHECKS };
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The failures that `ignore` cannot excuse in an import or a removal, because the job is then not done. */
declare const BINDING_CHECKS: readonly string[];

/** Options of the jobs that change a release. */
interface ChangeOptions extends VerdictOptions, ReadOptions {
  /** Make the checks and say what would change, but change nothing. */
  dryRun?: boolean;
  /** Its `PATH` is searched for util-linux's `flock`. Default: `/usr/bin/flock`. */
  env?: Environment;
}

/** The checks that this library owns. */
declare const CHECKS: {
  addOn: {
    'import-target': {
      meaning: string;
      fix: string;
    };
    'import-lock': {
      meaning: string;
      fix: string;
    };
    'import-files': {
      meaning: string;
      fix: string;
    };
    'changed-files': {
      meaning: string;
      fix: string;
    };
  };
};

/**
 * Installs UE4 asset packages or CARLA 1.0 content packs (`.tar.gz`, `.tar` or `.zip`) into an extracted release:
 * all of them, or none. Every check comes before the first write.
 *
 * @throws {PackagingError} `unknown-input` when a path is of no known kind
 */
declare function importAddOns(
  archives: string | readonly string[],
  release: string,
  options?: ImportOptions,
): Promise<ImportReport>;

/** Options of {@link importAddOns}. */
interface ImportOptions extends ChangeOptions {
  /**
   * Also replace files that are as new as the archive's or newer, and replace an installed version of the same
   * add-on whole. Files that you changed are kept, and the report says where. It excuses no other check.
   */
  force?: boolean;
}

/** Lists the add-ons of an extracted release, content packs that something else installed included. */
declare function listAddOns(
  release: string,
  options?: VerdictOptions & Pick<ReadOptions, 'followLinks'>,
): Promise<AddOnsReport>;

/**
 * Takes an add-on out of a release and puts back what it replaced: all of it, or none. A file that another add-on
 * ships too stays, and one that was changed since is kept. It refuses to add a failure to the release.
 *
 * @throws {PackagingError} `not-found` when no add-on has this name
 */
declare function removeAddOn(name: string, release: string, options?: RemoveOptions): Promise<RemoveReport>;

/** Options of {@link removeAddOn}. */
type RemoveOptions = ChangeOptions;
