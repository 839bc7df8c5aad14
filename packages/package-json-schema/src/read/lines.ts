import { firstWhere } from '@carla/kit';

/** Gives the 1-based line of an offset in `text`. */
export function createLineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (offset) => 1 + firstWhere(breaks, (at) => at >= offset);
}
