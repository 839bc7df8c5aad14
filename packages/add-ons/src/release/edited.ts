import { ADD_ON_FOLDER } from '@carla/rules';
import { lookAt } from './survey.js';

/** Holds the files that the user changed and that had to make way. Nothing in it is ever deleted or overwritten. */
export const EDITED_FOLDER = `${ADD_ON_FOLDER}/edited`;

/** A changed file of the release, and where it is kept instead. */
export interface KeptFile {
  path: string;
  keptAt: string;
}

/** A folder that does not exist yet, for the files that one job sets aside under their own paths. */
export function nextEditedFolder(root: string): string {
  let number = 1;
  while (lookAt(root, `${EDITED_FOLDER}/${number}`)) number++;
  return `${EDITED_FOLDER}/${number}`;
}
