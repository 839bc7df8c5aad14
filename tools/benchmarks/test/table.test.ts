import { expect, test } from 'vitest';
import { formatRow } from '../src/table.js';

const speed = { kind: 'speed', reach: 5, aim: 10, percentLarger: 2 };
const peer = { seconds: 10, outputBytes: 100 };
const row = (target) => ({ id: 'a', job: 'b', peer: 'c', target });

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
])('against %j, %j shows "%s" and "%s"', (target, { peakBytes = 1e6, ...ours }, ratio, result) => {
  const line = formatRow(row(target), { peer, ours: { ...peer, ...ours }, usage: { peakBytes } });
  expect(line).toContain(ratio);
  expect(line.split(' | ').at(-1)).toBe(`${result} |`);
});

test("shows the memory of both sides, and the main thread's share", () => {
  const [usage, peerUsage] = [{ peakBytes: 115e6, mainShare: 0.154 }, { peakBytes: 108e6 }];
  expect(formatRow(row(speed), { peer, ours: peer, usage, peerUsage })).toContain(
    '| 115 MB beside 108 MB | 15% |',
  );
});
