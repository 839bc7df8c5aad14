import { expect, test } from 'vitest';
import { formatRow } from '../src/table.js';

const speed = { kind: 'speed', reach: 5, aim: 10, percentLarger: 2 };
const peer = { seconds: 10, peakBytes: 1e6, outputBytes: 100 };

test.each([
  [speed, { seconds: 1 }, '10.00x as fast, size +0.0%', 'reached, aim met'],
  [speed, { seconds: 2 }, '5.00x as fast', 'reached, aim missed'],
  [
    speed,
    { seconds: 4, outputBytes: 103, peakBytes: 301e6 },
    'size +3.0%',
    '**missed: speed, size, memory**',
  ],
  [{ kind: 'time', reach: 2 }, { seconds: 15 }, '1.50x the time', 'reached'],
  [{ kind: 'time', reach: 2 }, { seconds: 25 }, '2.50x the time', '**missed: speed**'],
  [{ kind: 'speed' }, { seconds: 20 }, '0.50x as fast', 'no target'],
])('against %j, %j shows "%s" and "%s"', (target, ours, ratio, result) => {
  const line = formatRow({ id: 'a', job: 'b', peer: 'c', target }, { peer, ours: { ...peer, ...ours } });
  expect(line).toContain(ratio);
  expect(line.split(' | ').at(-1)).toBe(`${result} |`);
});
