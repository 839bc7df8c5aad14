import fc from 'fast-check';
import { printable } from '@carla/kit';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { renderBuildHtml, renderDiffHtml, renderHtml } from '../src/html/index.js';
import { createReport, warn } from '../src/index.js';
import { renderBuildMarkdown, renderDiffMarkdown, renderMarkdown } from '../src/markdown/index.js';
import { renderDiff } from '../src/text/diff.js';

const SHA256 = 'ab'.repeat(32);

function reports(name) {
  const summary = {
    kind: 'release',
    version: name,
    commits: { [name]: name },
    maps: [{ name, path: name, roads: true, navigation: null, traffic: false }],
    wheels: [{ name: `${name}.whl`, version: null, tags: [] }],
  };
  const maps = [{ name, loaded: true, seconds: 1.25, spawnPoints: 7, roads: true }];
  const origin = { name, sha256: SHA256, builtAt: '2026-03-01T08:30:12.000Z', smoke: { ok: true, maps } };
  const report = createReport([warn('losses', name, name)]);
  const side = { package: summary, origin, isReceipt: false };
  const files = { added: [], removed: [], changed: [], undetermined: [], sizeChanges: [] };
  return {
    inspect: { ...report, path: 'a.zip', depth: 'full', package: summary, origin },
    build: { ...report, packages: [summary], origins: [origin] },
    diff: {
      ...report,
      ...files,
      highlights: [{ kind: 'map', change: 'lost', name }],
      mapSizes: [{ name, path: name, before: 900, after: null }],
      folderSizes: [{ path: name, before: 900, after: 100 }],
      sides: { before: side, after: side },
    },
  };
}

function markdownPages(name) {
  const { inspect, build, diff } = reports(name);
  return [renderMarkdown(inspect), renderBuildMarkdown(build), renderDiffMarkdown(diff, 'a', 'b')];
}

const parse = (page) => fromMarkdown(page, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const textOf = (node) => node.value ?? node.children.map(textOf).join('');
const outline = (tree) =>
  nodesOf(tree).flatMap(({ type }) => (['text', 'inlineCode'].includes(type) ? [] : type));

test('a name from a package stays text, and reads back unchanged', () => {
  const pieces = [
    ...'`|\\*_~#<>[]()!&$@:-. \n\r\t\u00a0',
    ...[
      '``',
      '\\|',
      '<b>',
      '&amp;',
      '[a](b)',
      '[^1]',
      'www.a.org',
      'www.',
      'http://a.org',
      'a@b.org',
      '1.',
      'Town',
      'é',
    ],
  ];
  const names = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((all) => all.join(''));
  const expected = markdownPages('Town01').map((page) => outline(parse(page)));
  fc.assert(
    fc.property(names, fc.integer({ min: 0, max: 2 }), (name, index) => {
      const tree = parse(markdownPages(name)[index]);
      expect(outline(tree)).toEqual(expected[index]);
      const finding = tree.children.at(-1).children[1].children[2];
      expect(textOf(finding)).toBe(printable(name).replace(/^ +| +$/g, ''));
      // GitHub finds mentions, issues and emoji in text after parsing it.
      for (const { type, value } of nodesOf(tree))
        if (type === 'text') expect(value).not.toMatch(/[@#$]|:\w+:/);
    }),
    { seed: 24, numRuns: 80 },
  );
});

test('every page shows the date, the SHA-256, the wheels and the smoke results', () => {
  const { inspect, build, diff } = reports('Town01');
  const pages = [renderHtml(inspect, []), renderBuildHtml(build), renderDiffHtml(diff, 'a', 'b')];
  for (const page of [...pages, ...markdownPages('Town01')])
    for (const words of [
      '2026-03-01 08:30 UTC',
      SHA256,
      'Town01.whl',
      'passed, 1 of 1 map loaded',
      'Spawn points',
    ])
      expect(page).toContain(words);
});

test('a loss comes first and is never green', () => {
  const { diff } = reports('Town12');
  const [beforePackage] = renderDiffHtml(diff, 'a', 'b').split('<body>')[1].split('<h2>Town12');
  expect(beforePackage).toContain('<td class="fail">lost</td><td class="wide">map Town12');
  expect(renderDiffHtml(diff, 'a', 'b')).not.toMatch(/class="(bars )?pass"/);
  expect(renderDiff(diff, { color: true }).split('\n\n')[1]).toMatch(/\[31m +lost +map Town12/);
});
