import { expect, onTestFinished, test, vi } from 'vitest';
import { ProgressDisplay } from '../src/terminal/progress.js';

function cookFor(milliseconds, interactive) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const stream = { columns: 80, write: (text) => written.push(text) };
  const display = new ProgressDisplay({ stream, interactive, color: false, rawOutput: false });
  display.show({ type: 'phase', phase: 'cook' });
  display.show({ type: 'output', text: 'raw' });
  display.show({ type: 'progress', label: 'packages', done: 50, total: 100, unit: 'items' });
  vi.advanceTimersByTime(milliseconds);
  display.end();
  return written;
}

test('in CI there is a line per phase and a heartbeat each minute', () => {
  expect(cookFor(130_000, false)).toEqual([
    '[0:00:00] cook\n',
    '[0:01:00] cook  50/100  packages\n',
    '[0:02:00] cook  50/100  packages\n',
  ]);
});

test('on a terminal one line is redrawn with a bar, and cleared at the end', () => {
  const written = cookFor(1000, true);
  expect(written.join('')).not.toContain('\n');
  expect(written.slice(-2)).toEqual([
    `\r\x1b[2K[0:00:01] cook  ${'█'.repeat(12)}${'░'.repeat(12)}  50/100  packages`,
    '\r\x1b[2K',
  ]);
});
