import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createReport, fail, pass, skip, warn } from '../../src/index.js';
import { renderJunit } from '../../src/junit/index.js';

// An XML parser that shares no code with the writer.
const READER = `
import json, sys, xml.etree.ElementTree as xml
tree = lambda e: {**e.attrib, 'tag': e.tag, 'text': e.text, 'children': [tree(c) for c in e]}
print(json.dumps(tree(xml.parse(sys.stdin.buffer).getroot()[0])))`;
const readSuite = (input) => JSON.parse(execFileSync('python3', ['-c', READER], { input }).toString());

const findings = [
  pass('maps', '2 maps are cooked'),
  fail('map-roads', 'Town12 has no roads', 'Stage them.', 'Maps/Town12'),
  warn('map-roads', 'Town13 has odd roads', 'Look.'),
  skip('receipt', 'There is none'),
];

test('each finding is a test case of its own name', () => {
  const suite = readSuite(renderJunit(createReport(findings, {}, ['A note']), { name: 'inspect' }));
  expect(suite).toMatchObject({ name: 'inspect', tests: '4', failures: '1', skipped: '1' });
  expect(suite.children).toMatchObject([
    { classname: 'inspect', name: 'maps', children: [{ tag: 'system-out' }] },
    {
      name: 'map-roads',
      children: [{ tag: 'failure', text: 'Town12 has no roads\nPath: Maps/Town12\nFix: Stage them.' }],
    },
    {
      name: 'map-roads (2)',
      children: [{ tag: 'system-out', text: 'Warning: Town13 has odd roads\nFix: Look.' }],
    },
    { name: 'receipt', children: [{ tag: 'skipped', message: 'There is none' }] },
    { tag: 'system-out', text: 'A note' },
  ]);
});

test('warnings are failures under strict, so a failed report is never green', () => {
  expect(readSuite(renderJunit(createReport(findings), { strict: true })).failures).toBe('2');
  expect(readSuite(renderJunit(createReport([findings[2]], { strict: true }))).failures).toBe('1');
});

test('any text gives valid XML, and printable text reads back unchanged', () => {
  const markup = `]]></failure><a b="&amp;'">\tTöwn 😀\n`;
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const texts = [
    markup,
    '\0\x1b\r\uD800\uFFFF\u202E',
    ...fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 }),
  ];
  const report = createReport(texts.map((text) => fail('maps', text, text, text)));
  const suite = readSuite(renderJunit(report, { name: markup }));
  expect(suite.name).toBe(markup);
  expect(suite.children).toHaveLength(texts.length);
  expect(suite.children[0].children[0].message).toBe(markup);
  expect(suite.children[1].children[0].message).toBe(String.raw`\u0000\u001b\u000d\ud800\uffff\u202e`);
});
