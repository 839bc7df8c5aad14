import { startsWithNumber } from './numbers.js';

const ELLIPSOID = ['a', 'b', 'f', 'rf'];
const PROJECTIONS = new Map([
  ['tmerc', ['lat_0', 'lon_0', 'k', 'x_0', 'y_0']],
  ['lcc', ['lat_0', 'lon_0', 'lat_1', 'lat_2', 'x_0', 'y_0']],
  ['utm', ['zone']],
]);
const PARAMETER = /\+(\w+)(?:=("[^"]*"|'[^']*'|[^\s+]*))?/g;

/** The first part of a `geoReference` that makes the older loaders throw. They read only the origin. */
export function findBadOrigin(text: string): string | undefined {
  return text.split(' ').find((word) => {
    const value = /^\+l(?:at|on)_0=([^=]*)$/.exec(word)?.[1];
    return value !== undefined && !startsWithNumber(value);
  });
}

/** The first part that makes the newer loaders throw. They read the ellipsoid, and what the projection needs. */
export function findBadParameter(text: string): string | undefined {
  const values = new Map([...text.matchAll(PARAMETER)].map(([, key, value = '']) => [key, value]));
  const key = [...ELLIPSOID, ...(PROJECTIONS.get(values.get('proj') ?? '') ?? [])].find((name) => {
    const value = values.get(name);
    return value !== undefined && !(name === 'zone' ? isInteger(value) : startsWithNumber(value));
  });
  return key && `+${key}=${values.get(key) ?? ''}`;
}

function isInteger(text: string): boolean {
  return Math.abs(Number.parseInt(text, 10)) < 2 ** 31;
}
