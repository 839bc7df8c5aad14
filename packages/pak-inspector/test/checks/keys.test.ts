import { listTree, roadFile, TEST_KEY, writeContentPack } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { extract, inspect } from '../../src/index.js';
import { inspectAlike, problems, said, scratch, ue5 } from '../support.js';

const RIGHT = { aesKey: TEST_KEY.toString('hex') };
const WRONG = { aesKey: 'ab'.repeat(32) };
const encryption = { key: TEST_KEY };
const dataOnly = { encryption: { ...encryption, index: false } };

it.each([
  ["a .pak's data", { pak: dataOnly }],
  ["a .pak's compressed data", { pak: { ...dataOnly, method: 'Zlib' } }],
  ['a whole .pak', { pak: { encryption } }],
  ['an IoStore container', { ioStore: { encryption } }],
])('a wrong key for %s leaves a release unproven, and blames none of its files', async (_, options) => {
  const { folder } = await ue5(options);
  expect(problems(await inspect(folder, RIGHT))).toEqual([]);
  const report = await inspectAlike(folder, WRONG);
  expect(report.verdict).toBe('unproven');
  expect(problems(report).filter((problem) => !problem.startsWith('skip'))).toEqual([]);
  for (const { fix } of report.findings.filter(({ skipped }) => skipped === 'unproven'))
    expect(fix).toMatch(/key of this build|container-integrity/);
});

it('extracts no noise under a wrong key', async () => {
  const { paks } = await ue5({ pak: dataOnly });
  const out = scratch();
  const report = await extract(`${paks}/pakchunk0-Linux.pak`, { out, ...WRONG });
  expect(report.verdict).toBe('unproven');
  expect(await listTree(out)).toEqual([]);
});

it('does not pass a pack whose base keeps other roads in a .pak that cannot be listed', async () => {
  const content = { 'Carla/Maps/OpenDrive/Town13.xodr': roadFile({ roads: 3, length: 77 }) };
  const { folder: base } = await ue5({ pak: { encryption }, content });
  const { folder: pack } = await writeContentPack(scratch('Harbor'));
  expect(problems(await inspect(pack, { base, ...RIGHT }))).toEqual(['fail import-conflict']);
  const report = await inspect(pack, { base });
  expect(report.verdict).toBe('unproven');
  expect(said(report, 'container-integrity')).toMatch(/The base's pakchunk0-Linux\.pak .*no key was given/);
});
