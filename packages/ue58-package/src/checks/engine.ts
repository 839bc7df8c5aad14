import { checkEngine, findForkHeaders, missingFromEngine } from '@carla/env-probe';
import type { Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';

/** `engine`: it is built, and has what this checkout's toolchain file and plugin name. */
export function checkUe58Engine({ checkout, engine, sources }: Facts): Finding {
  const needs = [...sources.engineNeeds, ...findForkHeaders(checkout.project)];
  return checkEngine(engine, 'ue5', missingFromEngine(engine, needs));
}
