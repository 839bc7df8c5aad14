import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { serveFolder, tarFolder, writeUe5Package } from '@carla/fixtures';
import { describeHighlight } from '@carla/report';
import { describe, expect, it, onTestFinished } from 'vitest';
import { compareSides } from '../../src/commands/diff/highlights.js';
import { readReceiptSide } from '../../src/commands/diff/receipt-side.js';
import { diff, inspect, inspectAndRecord } from '../../src/index.js';
import { problems, said, scratch, ue4, ue5 } from '../support.js';

const PACKAGES = join(import.meta.dirname, '../../..');
const EARLY_RECEIPTS = [
  join(PACKAGES, 'report/test/cases/v1.receipt.json'),
  join(PACKAGES, 'build-runner/test/cases/b5c6367.receipt.json'),
];

const told = ({ highlights }) => highlights.map((one) => `${one.change} ${describeHighlight(one)}`);
const map = (name, data = {}) => ({
  name,
  path: `/Game/Maps/${name}`,
  roads: true,
  navigation: true,
  ...data,
});
const wheel = (version, tag) => ({ name: `carla-${version}-${tag}.whl`, version, tags: [tag] });
const side = (summary = {}, origin = {}) => ({
  package: {
    kind: 'release',
    config: 'Shipping',
    commits: {},
    maps: [map('A')],
    props: ['/Game/Bench'],
    wheels: [wheel('1.0', 'cp310-cp310-linux_x86_64')],
    ros2: true,
    ...summary,
  },
  origin,
});

it.each([
  [{}, {}, []],
  [{}, { maps: [map('B')] }, ['lost map A', 'gained map B']],
  [{}, { maps: [map('a', { path: '/Game/Moved/a' })] }, []],
  [
    {},
    { maps: [map('A', { roads: false, navigation: false })] },
    ['lost roads of A', 'lost navigation of A'],
  ],
  [{}, { maps: [map('A', { roads: null })] }, ['unknown roads of A']],
  [{ maps: [map('A', { roads: null })] }, { maps: [map('A', { roads: false })] }, ['unknown roads of A']],
  [{ maps: [map('A', { roads: null, navigation: false })] }, {}, ['gained navigation of A']],
  [{}, { maps: [], isComplete: false }, ['unknown maps']],
  [{}, { isComplete: false }, []],
  [{ isComplete: false }, { maps: [map('B')] }, ['lost map A', 'unknown maps']],
  [{}, { props: [] }, ['lost prop /Game/Bench']],
  [{}, { props: null }, ['unknown props']],
  [{ props: [] }, { props: null }, []],
  [{}, { wheels: [wheel('1.1', 'cp310-cp310-manylinux_2_31_x86_64')] }, []],
  [
    {},
    { wheels: [wheel('1.0', 'cp311-cp311-linux_x86_64')] },
    ['lost wheel cp310 for Linux', 'gained wheel cp311 for Linux'],
  ],
  [{}, { ros2: false }, ['lost ROS 2']],
  [{}, { ros2: null }, ['unknown ROS 2']],
  [{ ros2: false }, { ros2: null }, []],
  [{ kind: 'asset-package', ros2: null }, { kind: 'asset-package', ros2: null }, []],
  [{}, { config: 'Debug' }, ['changed configuration: Shipping → Debug']],
  [{ commits: { carla: 'abcdef1' } }, { commits: { carla: 'abcdef123', engine: 'e' } }, []],
])('from %j to %j, users notice %j', (before, after, expected) => {
  expect(told(compareSides(side(before), side(after)))).toEqual(expected);
});

it("takes a UE4 release's commits from its receipt", () => {
  const [older, newer] = ['2025_a', '2026_b'].map((content) => side({}, { commits: { content } }));
  expect(told(compareSides(older, newer))).toEqual(['changed commit of content: 2025_a → 2026_b']);
});

it('warns of a loss, fails it as a gate, and lets one that is meant be ignored', async () => {
  const before = await ue4();
  const after = await ue4({
    maps: ['Town01'],
    content: { 'Carla/Config/Default.Package.json': '{"props":[]}' },
  });
  const warned = await diff(before, after);
  expect(warned.ok).toBe(true);
  expect(said(warned, 'losses')).toMatch(/^Lost: map Town02\nLost: prop \/Game\/Carla\/\S+$/);
  const gated = await diff(before, after, { failOnLoss: true, ignore: ['losses:Town02'] });
  expect(problems(gated)).toEqual(['skip losses', 'fail losses', 'warn differences']);
  expect((await diff(after, before, { failOnLoss: true })).verdict).toBe('ok');
});

it('reads the props of a UE5 release from the catalogue in its containers, and counts only cooked ones', async () => {
  const Props = ['Maps/Town12/Town12', 'Gone'].map((path) => ({ Name: path, Mesh: `/Game/Carla/${path}.X` }));
  const { folder } = await ue5({
    content: { 'Carla/Config/PropParameters.json': JSON.stringify({ Props }) },
  });
  expect((await inspect(folder)).package).toMatchObject({
    props: ['/Game/Carla/Maps/Town12/Town12'],
    wheels: [{ version: '1.0', name: expect.stringMatching(/^carla-1.0-.*\.whl$/) }],
  });
});

describe('a receipt', () => {
  async function recorded(options, scope = []) {
    const { folder } = await writeUe5Package(scratch('Carla'), options);
    const archive = await tarFolder(folder, scratch('Carla.tar.gz'));
    const { report, sha256, containers } = await inspectAndRecord(archive, { expectMaps: scope });
    const { size, mtime } = statSync(archive);
    const receipt = archive.replace('.tar.gz', '.receipt.json');
    const early = JSON.parse(readFileSync(EARLY_RECEIPTS[0], 'utf8'));
    const record = { name: 'Carla.tar.gz', size, modifiedAt: mtime.toISOString(), sha256 };
    const fields = { ...early, scope, archive: record, containers, package: report.package, findings: [] };
    writeFileSync(receipt, JSON.stringify(fields));
    return { folder, archive, receipt, fields };
  }

  it('stands for its package on either side, from a path or a URL', async () => {
    const { archive, receipt } = await recorded({});
    const smaller = (await ue5({ maps: ['Town10HD_Opt'] })).folder;
    const options = { failOnLoss: true, maxGrowth: '1%' };
    expect(await diff(receipt, archive, { ...options, strict: true })).toMatchObject({
      ok: true,
      highlights: [],
    });
    const server = await serveFolder(dirname(receipt));
    onTestFinished(server.close);
    const lost = await diff(`${server.url}/Carla.receipt.json?token=secret`, smaller, options);
    expect(lost).toMatchObject({ verdict: 'failed', maps: { removed: ['/Game/Carla/Maps/Town12/Town12'] } });
    expect(JSON.stringify(lost)).not.toContain('secret');
    const grown = await diff(smaller, receipt, options);
    expect(told(grown)).toEqual(['gained map Town12']);
    expect(problems(grown)).toEqual(['fail growth', 'warn differences']);
  });

  it('is found by its checksum after the archive was renamed, and is not taken for another of that size', async () => {
    const { archive, receipt, fields } = await recorded({});
    const renamed = join(dirname(archive), 'CARLA_Latest.tar.gz');
    renameSync(archive, renamed);
    const another = JSON.stringify({ ...fields, archive: { ...fields.archive, sha256: '0'.repeat(64) } });
    writeFileSync(join(dirname(archive), 'A.receipt.json'), another);
    const found = await inspect(renamed, { depth: 'quick' });
    expect(said(found, 'receipt')).toContain('match Carla.receipt.json');
    expect(found.origin).toMatchObject({ sha256: fields.archive.sha256, builtAt: fields.createdAt });

    writeFileSync(receipt, another);
    expect(said(await inspect(renamed, { depth: 'quick' }), 'receipt')).toBe('');
  });

  it.each(EARLY_RECEIPTS)('of an earlier release compares on what it has (%#)', async (early) => {
    expect((await readReceiptSide(early, {})).package).toMatchObject({
      config: 'Shipping',
      ros2: false,
      isComplete: true,
      wheels: [{ tags: ['cp311-cp311-linux_x86_64'] }],
    });
    const gated = await diff(early, early, { failOnLoss: true, maxGrowth: 0 });
    expect(gated).toMatchObject({ verdict: 'unproven', highlights: [{ kind: 'prop', change: 'unknown' }] });
    const plain = await diff(early, early, { failOnLoss: true });
    expect(plain).toMatchObject({ verdict: 'ok', notes: [expect.stringMatching(/unseen: props\.$/)] });
    const { folder } = await ue5({ maps: ['Town10HD_Opt'] });
    const lost = await diff(early, folder, { failOnLoss: true });
    expect(lost.verdict).toBe('failed');
    expect(told(lost).filter((line) => line.includes('map'))).toEqual(['lost map Town_C']);
  });

  it('of today that does not know its props leaves a gate unproven', async () => {
    const { archive, receipt, fields } = await recorded({});
    writeFileSync(receipt, JSON.stringify({ ...fields, package: { ...fields.package, props: null } }));
    expect((await diff(receipt, archive, { failOnLoss: true })).verdict).toBe('unproven');
  });

  it.each([
    ['{ "name": "x" }', 'unknown-input', 'receiptVersion'],
    ['{ "receiptVersion": 9 }', 'unknown-input', 'newer'],
  ])('is not what %s is', async (text, code, words) => {
    const file = scratch('a.json');
    writeFileSync(file, text);
    await expect(diff(file, file)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  });
});
