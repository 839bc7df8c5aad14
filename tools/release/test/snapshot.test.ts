import { expect, test } from 'vitest';
import { snapshotOf } from '../src/api/snapshot.js';

const SHAPE = '/** A shape. */\ninterface Shape { size: number }';
const AREA = 'declare function area(shape: Shape): number;';
const whole = (text) => snapshotOf([{ specifier: 'lib', text }]);
const ORIGINAL = `${SHAPE}\n${AREA}\nexport { type Shape, area };`;

test('moving declarations into a shared chunk changes nothing', () => {
  const split = snapshotOf([
    { text: `${SHAPE}\nexport type { Shape as S };` },
    {
      specifier: 'lib',
      text: `import { S as Shape } from './shape-Ab1.js';\n${AREA}\nexport { area, Shape };`,
    },
  ]);
  expect(split).toBe(whole(ORIGINAL));
});

test.each([
  ['a changed field', ORIGINAL.replace('size: number', 'size?: number')],
  ['a dropped export', ORIGINAL.replace('type Shape, ', '')],
  ['a new re-export', `${ORIGINAL}\nexport * from 'other';`],
])('%s changes the snapshot', (_, text) => {
  expect(whole(text)).not.toBe(whole(ORIGINAL));
});
