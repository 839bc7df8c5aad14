import { chownSync, lchownSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { createReport, excused, fail } from '@carla/report';
import { describe, expect, onTestFinished, test } from 'vitest';
import { trustedUsers } from '../src/config/trust.js';
import { creditConfig, readConfig } from '../src/index.js';

const FILE = 'carla-package.config.json';
const CHECKOUT = { 'carla/Unreal/CarlaUE4/CarlaUE4.uproject': '{}' };
const STRANGER = 4242;
const refusal = (words) => ({
  code: 'usage',
  message: expect.stringContaining(words),
  fix: expect.stringMatching(/configFile.*always trusted/),
});

async function folderWith(config, place = '', tree = {}) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, { ...CHECKOUT, ...tree, [join(place, FILE)]: JSON.stringify(config) });
  return { folder, file: join(folder, place, FILE), root: join(folder, 'carla') };
}

test.each([
  [1000, undefined, [0, 1000]],
  [1000, '7', [0, 1000]],
  [0, '7', [0, 0, 7]],
  [0, '', [0, 0]],
])('user %i with SUDO_UID=%s trusts %j', (uid, sudoUid, users) => {
  expect(trustedUsers(uid, sudoUid)).toEqual(users);
});

describe.runIf(process.geteuid?.() === 0)("another user's file", () => {
  test('is refused, unless it is named or that user ran sudo', async () => {
    const { folder: cwd, file } = await folderWith({ inspect: { strict: true } });
    chownSync(file, STRANGER, STRANGER);
    await expect(readConfig('inspect', { cwd })).rejects.toMatchObject(refusal('another user'));
    for (const given of [{ configFile: FILE }, { env: { SUDO_UID: `${STRANGER}` } }])
      expect((await readConfig('inspect', { cwd, ...given })).options).toEqual({ strict: true });
  });

  test('counts when that user owns the checkout, but not one that the file itself names', async () => {
    const { folder, file, root } = await folderWith({ build: { root: 'carla' } });
    for (const path of [file, root]) chownSync(path, STRANGER, STRANGER);
    expect((await readConfig('build', { cwd: root })).options).toEqual({ root });
    await expect(readConfig('build', { cwd: folder })).rejects.toMatchObject(refusal('another user'));
  });

  test('is refused when it is a link to a file of ours', async () => {
    const { file, root } = await folderWith({});
    symlinkSync(file, join(root, FILE));
    lchownSync(join(root, FILE), STRANGER, STRANGER);
    await expect(readConfig('build', { cwd: root })).rejects.toMatchObject(refusal('another user'));
  });
});

test.each([
  ['doctor', { activate: 'a.sh', engine: 'ue', pythonVersion: '3', buildArgs: ['a'], configureArgs: ['b'] }],
  ['run', { exec: 'a', python: 'b', serverArgs: ['c'] }],
  ['pack', { engine: 'ue' }],
  ['build', { force: true, clean: true, cleanIntermediate: true, ignore: ['wheel', 'user-files'] }],
  ['define', { out: '../notes.txt', force: true }],
  ['extract', { force: true }],
  ['archive', { force: true }],
  ['scope', { fix: true }],
])('%s takes %j only from inside the checkout, or from a named file', async (command, programs) => {
  const config = { [command]: { ...programs, strict: true } };
  const names = async (given) => Object.keys((await readConfig(command, given)).options);
  const above = await folderWith(config);
  expect(await readConfig(command, { cwd: above.root })).toMatchObject({
    notes: [expect.stringContaining(`Not used: ${Object.keys(programs).join(', ')}`), expect.any(String)],
  });
  expect(await names({ cwd: above.root })).toEqual(['strict']);
  expect(await names({ cwd: above.root, configFile: above.file })).toEqual(Object.keys(config[command]));
  const inside = await folderWith(config, 'carla');
  expect(await names({ cwd: inside.root })).toEqual(Object.keys(config[command]));
  expect(await names({ cwd: inside.root, root: above.root })).toEqual(['strict']);
});

test('a file above a checkout cannot swap it for another, but can name one where there is none', async () => {
  const other = { 'other/Unreal/CarlaUE4/CarlaUE4.uproject': '{}' };
  const { folder, root } = await folderWith({ build: { root: 'other' } }, '', other);
  expect((await readConfig('doctor', { cwd: root })).options).toEqual({});
  expect((await readConfig('doctor', { cwd: folder })).options).toEqual({ root: join(folder, 'other') });
});

test.each(['../a.html', '../team2/a.html', '~/a.html', 'up/new/a.html', 'dangling.html'])(
  'a report at %s is refused, as it leaves the folder of the file',
  async (html) => {
    const links = { 'team/up': { link: '..' }, 'team/dangling.html': { link: '../absent' } };
    const { folder, file } = await folderWith({ diff: { html } }, 'team', links);
    const given = { cwd: join(folder, 'team'), env: { HOME: folder } };
    await expect(readConfig('diff', given)).rejects.toMatchObject(refusal('leads out'));
    expect((await readConfig('diff', { ...given, configFile: file })).options).toHaveProperty('html');
    writeFileSync(file, '{"diff": {"html": "new/a.html"}}');
    expect((await readConfig('diff', given)).options).toEqual({ html: join(folder, 'team/new/a.html') });
  },
);

test('a release cannot pass for a checkout to have its file read', async () => {
  const release = { 'release/CarlaUE4.sh': '', 'release/CarlaUE4/Source/a': '' };
  const { folder } = await folderWith({ run: { strict: true } }, 'release', release);
  expect((await readConfig('run', { cwd: join(folder, 'release') })).options).toEqual({});
});

test.each([
  [{ ignore: ['map-roads'] }, {}, FILE],
  [{ ignore: ['wheel'] }, {}, undefined],
  [{ ignore: ['map-roads'] }, { ignore: ['map-roads'] }, undefined],
  [{ depth: 'quick' }, {}, FILE],
  [{ depth: 'quick' }, { depth: 'quick' }, undefined],
  [{ strict: true }, { depth: 'quick' }, undefined],
])('with %j in the file and %j as flags, a check is excused by %s', (options, own, excusedBy) => {
  const all = { ...options, ...own };
  const findings = [fail('map-roads', 'cut', 'mend'), ...(all.depth ? [excused('assets', 'not read')] : [])];
  const report = creditConfig(createReport(findings, all), { file: FILE, options, notes: [] }, own);
  expect(report.excusedBy).toBe(excusedBy);
});
