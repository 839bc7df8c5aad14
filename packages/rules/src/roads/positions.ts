import { geometriesOf, isEmptyPoly3, numberOf } from './elements.js';
import type { XmlElement } from './xml.js';

const NOT_FINITE = /^\s*[+-]?(?:nan|inf)/i;
const COORDINATE = /^(?:[a-d][UV]?|[stxy]|sOffset|hdg|curvature|curvStart|curvEnd)$/;

/** Why the position that CARLA works out from a record is no number, such as `an arc of curvature 0`. */
export function whyNoPosition(record: XmlElement): string | undefined {
  const { name, attributes, children } = record;
  for (const [key, value] of attributes) {
    // CARLA moves a signal that is infinitely far along its road to the road's end.
    const counts = NOT_FINITE.test(value) && COORDINATE.test(key) && (key !== 's' || !attributes.has('t'));
    if (counts) return `${key}="${value.slice(0, 20)}" in <${name}>`;
  }
  const [curve] = children;
  if (name !== 'geometry' || curve === undefined) return undefined;
  if (isEmptyPoly3(record)) return 'a poly3 of negative length';
  // CARLA divides by the curvature of an arc, by the change of curvature along a spiral, and by these lengths.
  if (curve.name === 'arc' && numberOf(curve, 'curvature') === 0) return 'an arc of curvature 0';
  if (curve.name === 'spiral' && numberOf(curve, 'curvStart') === numberOf(curve, 'curvEnd'))
    return 'a spiral of constant curvature';
  const needsLength = curve.name === 'spiral' || curve.attributes.get('pRange') === 'arcLength';
  const hasLength = numberOf(record, 'length') !== 0 && !NOT_FINITE.test(attributes.get('length') ?? '');
  return needsLength && !hasLength ? `a ${curve.name} without a length` : whyNoPosition(curve);
}

/** The first such reason in the geometry, elevation and lanes of a road. */
export function findLostRecord(element: XmlElement): string | undefined {
  for (const child of element.children) {
    if (child.name === 'signals' || child.name === 'objects') continue;
    const why = whyNoPosition(child) ?? findLostRecord(child);
    if (why !== undefined) return why;
  }
  return undefined;
}

/** Makes a function that says why a road has no position at a distance. Undefined if it has one everywhere. */
export function findPositionGaps(road: XmlElement): ((s: number) => string | undefined) | undefined {
  const geometries = geometriesOf(road);
  if (!geometries.some(whyNoPosition)) return undefined;
  const sorted = geometries
    .map((record) => ({ s: numberOf(record, 's'), why: whyNoPosition(record) }))
    .sort((a, b) => a.s - b.s);
  return (s) => sorted.findLast((record) => record.s <= s)?.why;
}

/** Whether a road has a curve that CARLA would go on dividing into steps for ever. */
export function hasEndlessCurve(road: XmlElement): boolean {
  return geometriesOf(road).some(
    ({ firstChild, attributes }) =>
      firstChild === 'paramPoly3' && /^\s*[+-]?nan/i.test(attributes.get('length') ?? ''),
  );
}
