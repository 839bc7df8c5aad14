import { noteUnshippedMaps } from '@carla/cook';
import type { Facts } from '../facts/gather.js';
import { packagesByRun } from './make-step.js';
import { recipeFor } from './recipe.js';
import type { Request } from './request.js';

const HOW_TO_SHIP =
  'Add one to MapsToCook in DefaultGame.ini, or put it into an asset package ("carla-package help define" shows how).';

/** What a user should know of this build, though nothing is wrong. */
export function notesOn(facts: Facts, request: Request): string[] {
  const { modules, content, releaseMaps, definitions } = facts;
  const notes: string[] = [];
  if (request.ros2 && modules.unbuiltMiddleware.length > 0) {
    const names = modules.unbuiltMiddleware.join(', ');
    notes.push(`The ROS 2 middleware (${names}) is not built yet: this cook downloads and builds it first.`);
  }
  if (request.config !== 'Shipping' && !request.buildsRelease)
    notes.push('The configuration has no effect on asset packages.');
  if (packagesByRun(facts.scripts, request).length > 1) {
    notes.push(
      "make runs once for each package: in one run, this Package.sh would put all their tagged materials, which instance segmentation uses, into the last one's archive.",
    );
  }
  if (request.buildsRelease) {
    const declared = definitions.flatMap(
      ({ definition }) => definition?.maps.map(({ packagePath }) => packagePath) ?? [],
    );
    notes.push(
      ...noteUnshippedMaps(content, [...releaseMaps.map(({ path }) => path), ...declared], HOW_TO_SHIP),
    );
  }
  return [...notes, ...(recipeFor(facts.layout.platform).notes?.(request) ?? [])];
}
