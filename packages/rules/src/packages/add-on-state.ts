/** The hidden folder, beside a release's project folder, in which installed add-ons are recorded. */
export const ADD_ON_FOLDER = '.carla-package';

/** Lists the installed add-ons and their files. */
export const ADD_ON_RECORD = `${ADD_ON_FOLDER}/installed.json`;

/** Holds the files that add-ons replaced, which come back when those are removed. */
export const ADD_ON_ORIGINALS = `${ADD_ON_FOLDER}/saved`;

/** Holds the journal, and exists from the first write of an import or removal until its last. */
export const UNFINISHED_FOLDER = `${ADD_ON_FOLDER}/unfinished`;

/** Imports that kept no journal unpacked into a folder of this prefix, which only a killed one left behind. */
export const OLD_STAGING_PREFIX = '.carla-import-';

/** Where a release holds its content packs. */
export const PACKS_FOLDER = 'CarlaUnreal/Packs';

/** CARLA's installer unpacks a pack into a hidden folder beside the others, which stays if it is killed. */
const INSTALLER_STAGING_PREFIX = `${PACKS_FOLDER}/.`;

/** Whether a path, relative to the server's folder, is needed to list and remove add-ons. The user's edits are not. */
export function undoesAddOns(path: string): boolean {
  return path === ADD_ON_FOLDER || path === ADD_ON_RECORD || `${path}/`.startsWith(`${ADD_ON_ORIGINALS}/`);
}

/** Whether a path, relative to the server's folder, is an importer's own and no part of the release. */
export function isAddOnState(path: string): boolean {
  return (
    path === ADD_ON_FOLDER ||
    path.startsWith(`${ADD_ON_FOLDER}/`) ||
    path.startsWith(OLD_STAGING_PREFIX) ||
    path.startsWith(INSTALLER_STAGING_PREFIX)
  );
}
