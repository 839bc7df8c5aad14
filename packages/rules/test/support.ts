import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const casePath = (name) => join(import.meta.dirname, 'cases/roads', name);
export const readCase = (name) => readFileSync(casePath(name));

/** What CARLA's loader does with each file, and the status that follows from it. */
export const CASES = JSON.parse(readCase('expected.json').toString());

const SIGNAL = '<signal id="1"';
const REFERENCE = '<signalReference id="1"';
const CENTRE = '<center><lane id="0" type="none" level="false"/></center>';

/** Changes to `small-town.xodr`, with the words of our failure, or null where CARLA still loads it. */
export const TOWN_CHANGES: [name: string, change: (text: string) => string, problem: string | null][] = [
  ['no change', (text) => text, null],
  [
    'a reference to an absent signal',
    (text) => text.replace(REFERENCE, '<signalReference id="7"'),
    'road 1 refers to signal "7", which the file lacks',
  ],
  [
    'such a reference for no lane',
    (text) => text.replace(REFERENCE, '<signalReference id="7"').replace('"-1" toLane="0"', '"0" toLane="0"'),
    null,
  ],
  ['a signal id with an entity', (text) => text.replace(SIGNAL, '<signal id="&#49;"'), null],
  [
    'a controller of an absent signal',
    (text) => text.replace('signalId="1"', 'signalId="7"'),
    'controller 2 controls signal "7"',
  ],
  [
    'such a controller that no junction uses',
    (text) => text.replace('signalId="1"', 'signalId="7"').replace('<controller id="2"/>', ''),
    null,
  ],
  [
    'a centre lane that leads to a road without one',
    (text) => text.replace(/(Road 2.*)<center>.*?<\/center>/s, '$1'),
    'lane 0 of road 1 leads to lane 0, which road 2 lacks',
  ],
  ['a bad name', (text) => text.replace('hdg=', 'h!g='), 'line 6: "h!g" is no XML name'],
  ['a name beyond ASCII', (text) => text.replace(CENTRE, `${CENTRE}<é:x a.b-1="/"/>`), null],
  ['a < before a space', (text) => text.replace('<line/>', '<line/>< '), 'line 6: a < starts no tag'],
  ['a stray <!', (text) => text.replace('<line/>', '<line/><!x>'), 'line 6: a <! in <geometry>'],
  ['a stray <?', (text) => text.replace('<line/>', '<line/><? x?>'), 'line 6: a <? has no name'],
  ['a processing instruction', (text) => text.replace('<line/>', '<?a b?><line/>'), null],
  ['text before a curve', (text) => text.replace('<line/>', 'x<line/>'), 'road 1 has no geometry'],
  ['a space in />', (text) => text.replace('<line/>', '<line/ >'), 'line 6: <line> does not end in />'],
];

export function* inPieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
