import type { EngineLine } from '../engine-lines.js';
import { PACKS_FOLDER } from './add-on-state.js';

const DEFINITION = /\.Package\.json$/i;
const PARAMETERS = /\/Config\/PropParameters\.json$/i;

/**
 * Whether a release's server takes props from this file. A UE5 release still ships `Default.Package.json`, but its
 * server reads such files from content packs only.
 */
export function isPropCatalogue(path: string, { project, addOn }: EngineLine): boolean {
  if (addOn === 'asset-package') return path.startsWith(`${project}/Content/`) && DEFINITION.test(path);
  if (path.startsWith(`${PACKS_FOLDER}/`)) return DEFINITION.test(path) || PARAMETERS.test(path);
  return path.startsWith(`${project}/Content/Carla/`) && PARAMETERS.test(path);
}
