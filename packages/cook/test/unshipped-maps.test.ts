import { expect, test } from 'vitest';
import { noteUnshippedMaps } from '../src/index.js';

test('the note on maps that will not ship passes over sub-levels, tiles, test maps and backups', () => {
  const others = [
    'Maps/Sublevels/A/Walls',
    'Maps/B/B_Tile_0_0',
    'Maps/TestMaps/Empty',
    'Carla_20250101120000/Maps/C',
  ];
  const maps = ['Maps/A', 'Maps/B/B', ...others].map((path) => `/Game/${path}`);
  expect(noteUnshippedMaps({ maps }, ['/game/maps/a'], 'Add it.')).toEqual([
    'This build will not ship 1 playable map of the content: B. Add it.',
  ]);
  expect(noteUnshippedMaps({ maps }, maps.slice(0, 2), 'Add it.')).toEqual([]);
});
