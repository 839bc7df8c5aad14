import { checkEngine, checkMachine, checkTools } from '@carla/env-probe';
import type { Finding } from '@carla/report';
import { recipeFor } from '../build/recipe.js';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import { checkCheckout, checkPathCharacters } from './checkout.js';
import { checkContent } from './content.js';
import { checkNamedDefinition } from './definition.js';
import { checkModules } from './modules.js';
import { checkBoostDownload, checkPython } from './python.js';

const DISK_NEEDED = 30 * 1024 ** 3;

/** Every quick check of a UE4 build. */
export function preflight(facts: Facts, request: Request): Finding[] {
  return [
    ...checkCheckout(facts, request),
    checkEngine(facts.engine, 'ue4', facts.unmetEngineNeeds, facts.declaredEngine),
    ...checkContent(facts, request),
    checkTools(facts.programs),
    ...checkPython(facts),
    ...checkBoostDownload(facts),
    ...checkPathCharacters(facts),
    ...checkMachine(facts.machine, DISK_NEEDED),
    ...checkModules(facts, request),
    ...facts.definitions.flatMap((definition) => checkNamedDefinition(definition, facts.content)),
    ...recipeFor(facts.layout.platform).check(facts, request),
  ];
}
