import { CATALOGUE } from './catalogue/index.js';

/** The slug of every cause in the catalogue, sorted. */
export const CAUSES = Object.freeze([...new Set(CATALOGUE.flatMap(({ cause }) => cause ?? []))].sort());

declare module '@carla/report' {
  interface KnownCauses extends Record<(typeof CAUSES)[number], true> {}
}
