import { parsePackagingSettings } from '@carla/env-probe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setMapsToCook } from '../src/index.js';

const HEADER = '[/Script/UnrealEd.ProjectPackagingSettings]';
const line = (name, operator = '+') => `${operator}MapsToCook=(FilePath="/Game/${name}")`;
const ini = (...maps) =>
  [HEADER, `;${line('Old')} für später`, ...maps, 'Last=1', '', '[Other]', line('A')].join('\r\n');

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['Latin-1 with LF', (text) => Buffer.from(text.replaceAll('\r', ''), 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('in %s, only the lines of the maps change', (_, save) => {
  const kept = '  +mapstocook = (FilePath="/Game/b.b") ';
  expect(setMapsToCook(save(ini(line('A'), kept, line('C'))), ['/Game/B', '/Game/D'])).toEqual({
    ini: save(ini(kept, line('D'))),
    added: [line('D')],
    removed: [line('A'), line('C')],
  });
});

test('whatever the operators, the list ends up as asked, and a second edit changes nothing', () => {
  const name = fc.constantFrom('A', 'B', 'C');
  const anyLine = fc.oneof(
    fc
      .tuple(name, fc.constantFrom('+', '-', '.', '', '!', ';'))
      .map(([map, operator]) => line(map, operator)),
    fc.constantFrom(HEADER, HEADER, '[Other]', '', '!MapsToCook=ClearArray'),
  );
  const property = fc.property(fc.array(anyLine), fc.uniqueArray(name), (lines, names) => {
    const maps = names.map((map) => `/Game/${map}`);
    const edited = setMapsToCook(Buffer.from([HEADER, ...lines].join('\n')), maps).ini;
    expect(parsePackagingSettings([edited.toString()]).mapsToCook.sort()).toEqual(maps.toSorted());
    expect(setMapsToCook(edited, maps)).toEqual({ ini: edited, added: [], removed: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
