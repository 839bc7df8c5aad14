import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree, writeUe4Release, zipFolder } from '@carla/fixtures';
import { fail, unproven } from '@carla/report';
import { expect, onTestFinished, test } from 'vitest';
import { redactReceipt } from '../src/artifacts/redact.js';
import { withArchivesAside } from '../src/artifacts/set-aside.js';
import { checkZipHoldsTree } from '../src/artifacts/zip-members.js';
import { recognise } from '../src/clean/recognise.js';

const FAILED = [fail('archive', 'It is cut short', 'Build again.')];

test.each([
  ['a good archive', (path) => ({ artifacts: [{ path }] }), ['new']],
  ['a bad archive', (path) => ({ artifacts: [{ path }], findings: FAILED }), ['new', 'old']],
  [
    'an unproven one',
    (path) => ({ artifacts: [{ path }], findings: [unproven('archive', 'No key', 'Give it.')] }),
    ['new', 'old'],
  ],
  ['a failed cook', () => ({ findings: FAILED }), ['old']],
  ['a cancelled one', () => Promise.reject(new Error('cancelled')), ['old']],
])('what is left of an old zip after %s', async (_, end, contents) => {
  const folder = tempFolder(onTestFinished);
  const path = join(folder, 'CARLA_1.zip');
  writeFileSync(path, 'old');
  const outcome = await withArchivesAside([path], {}, async () => {
    writeFileSync(path, 'new', { flag: 'a' });
    return end(path);
  }).catch(() => ({}));
  const names = readdirSync(folder).sort();
  expect(names.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(contents);
  expect(outcome.notes ?? []).toEqual(names.slice(1).map((name) => expect.stringContaining(name)));
});

test('a zip that was set aside is kept or cleaned with the build that replaced it', () => {
  const known = (name) => recognise('ue4', { name, children: undefined }, new Set(), 'Windows');
  expect(known('CARLA_0.9.15_earlier-1790000000000.zip')).toEqual(known('CARLA_0.9.15.zip'));
});

test('a new zip that is already recorded survives a cancel, beside the old one', async () => {
  const folder = tempFolder(onTestFinished);
  const path = join(folder, 'CARLA_1.zip');
  writeFileSync(path, 'old');
  const build = withArchivesAside([path], {}, async () => {
    writeFileSync(path, 'newer');
    const receipt = JSON.parse(readFileSync(join(import.meta.dirname, 'cases/b5c6367.receipt.json'), 'utf8'));
    const { size, mtime: modifiedAt } = statSync(path);
    Object.assign(receipt.archive, { name: 'CARLA_1.zip', size, modifiedAt });
    await writeTree(folder, { 'CARLA_1.receipt.json': JSON.stringify(receipt) });
    throw new Error('cancelled');
  });
  await expect(build).rejects.toThrow('cancelled');
  const zips = readdirSync(folder).filter((name) => name.endsWith('.zip'));
  expect(zips.sort().map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['newer', 'old']);
});

test.each([true, false])('a zip is held to its staged tree (top folder: %s)', async (topFolder) => {
  const tree = tempFolder(onTestFinished);
  const { folder } = await writeUe4Release(join(tree, 'WindowsNoEditor'), { platform: 'Windows' });
  await writeTree(folder, { 'a/twin.txt': 'same' });
  const zip = await zipFolder(folder, join(tempFolder(onTestFinished), 'CARLA_1.zip'), { topFolder });
  expect(await checkZipHoldsTree(zip, tree, {})).toEqual([]);

  await writeTree(folder, { 'b/twin.txt': 'same', 'locked.dll': 'x' });
  const [{ status, message }] = await checkZipHoldsTree(zip, tree, {});
  expect([status, /twin\.txt/.test(message), /locked\.dll/.test(message)]).toEqual(['fail', true, true]);
});

test.each([
  ['0.9.15', [], 'staged'],
  ['0.9.15-12-g1a2b3c4-dirty', [], 'staged'],
  ['nightly', ['CARLA_nightly.zip'], 'staged'],
  ['nightly', [], undefined],
  ['0.9.15 - Copy', [], undefined],
  ['CARLA_0.9.15', ['CARLA_0.9.15.zip'], undefined],
  ['CARLA_0.9.15', ['CARLA_0.9.15.zip', 'CARLA_0.9.15.receipt.json'], undefined],
])('on Windows, a release folder %s beside %j is %s', (name, siblings, kind) => {
  expect(recognise('ue4', { name, children: ['WindowsNoEditor'] }, new Set(siblings), 'Windows')?.kind).toBe(
    kind,
  );
});

test.each([
  ['Python at C:\\Users\\Ann Lee\\py\\python.exe works', 'Python at <path> works'],
  ['See D:/sdk/dlss.', 'See <path>.'],
  ['On \\\\server\\share\\x', 'On <path>'],
  ['C:\\carla\\Build holds /Game/Carla/Maps', '<checkout>\\Build holds /Game/Carla/Maps'],
  ['C:\\sdk lacks /Game/Carla/Maps', '<path> lacks /Game/Carla/Maps'],
])('a receipt holds no Windows path: %s', (message, redacted) => {
  const { findings } = redactReceipt({ options: {}, findings: [{ message }] }, { checkout: 'C:\\carla' });
  expect(findings[0].message).toBe(redacted);
});
