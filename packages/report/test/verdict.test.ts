import { expect, it } from 'vitest';
import { renderHtml } from '../src/html/index.js';
import { about, createReport, excused, fail, pass, skip, unproven, warn } from '../src/index.js';
import { renderJunit } from '../src/junit/index.js';
import { renderMarkdown } from '../src/markdown/index.js';
import { renderText } from '../src/text/index.js';

const UNREAD = unproven('map-roads', 'The roads are encrypted', 'Give the key.');
const WARNING = warn('wheel', 'No wheel', 'Build it.');
const QUICK = about('quick', excused('depth', 'Only quick depth was asked for'));
const inspected = (...given: Parameters<typeof createReport>) =>
  ({ ...createReport(...given), path: 'CARLA', package: null, depth: 'full' }) as const;

it.each([
  [[pass('maps', 'Cooked'), skip('receipt', 'None')], {}, 'OK  CARLA (1 skipped, 1 passed)'],
  [[UNREAD, WARNING], {}, 'UNPROVEN  CARLA (1 unproven, 1 warning)'],
  [[UNREAD, fail('maps', 'None', 'Cook one.')], {}, 'FAILED  CARLA (1 failed, 1 unproven)'],
  [
    [UNREAD, WARNING],
    { strict: true },
    'FAILED  CARLA (1 unproven, 1 warning, warnings fail under --strict)',
  ],
  [[UNREAD], { ignore: ['map-roads'] }, 'OK  CARLA (1 skipped; turned off: map-roads)'],
  [[QUICK], { strict: true }, 'OK  CARLA (1 skipped; quick depth only)'],
])('%#: the headline gives the verdict and what was turned off', (findings, options, headline) => {
  const report = inspected(findings, options);
  expect(renderText('inspect', report, {}).split('\n').at(-2)).toBe(headline);
  expect([report.verdict, report.ok]).toEqual([
    headline.split(' ')[0]?.toLowerCase(),
    headline.startsWith('OK'),
  ]);
});

it('an unproven report is an error in JUnit and not a pass on the page', () => {
  const report = inspected([UNREAD, WARNING]);
  expect(renderJunit(report)).toMatch(
    /failures="0" errors="1" skipped="0"[^]*<error type="unproven"[^]*Give the key/,
  );
  expect(renderHtml(report, [])).toContain('<p class="verdict">Unproven</p>');
});

it('a broken map stays in the table of every kind of report', () => {
  const brokenMaps = [{ name: 'Town02', path: '/Game/Carla/Maps/Town02' }];
  const summary = { kind: 'release', engine: 'ue4', maps: [], commits: {}, brokenMaps };
  const report = { ...inspected([fail('assets', 'Cut', 'Cook it again.')]), package: summary } as never;
  for (const page of [renderText('inspect', report, {}), renderHtml(report, []), renderMarkdown(report)])
    expect(page).toMatch(/Town02 \\?\(broken/);
});
