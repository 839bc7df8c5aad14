import { readdirSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tarFolder, tempFolder, writeTree } from '@carla/fixtures';
import { renderText } from '@carla/report/text';
import { expect, onTestFinished, test } from 'vitest';
import { cleanCheckout } from '../../src/clean/clean.js';
import { finishRecording } from '../../src/ownership/recording.js';

const RELEASE = {
  'CarlaUE4.sh': '',
  'CarlaUE4/Binaries/a': '',
  'PythonAPI/examples/drive.py': '',
  VERSION: '1',
};

test('only what a build wrote goes, and the rest is listed with the reason', async () => {
  const root = tempFolder(onTestFinished);
  const dist = join(root, 'Dist');
  await writeTree(root, { 'PythonAPI/examples/drive.py': '' });
  const stage = (tag, more) =>
    writeTree(join(dist, `CARLA_Shipping_${tag}/LinuxNoEditor`), { ...RELEASE, ...more });
  const pack = async (name, files) =>
    tarFolder(await writeTree(join(root, 'work', name), files), join(dist, name));

  await stage('1.0.0', { 'CarlaUE4/Saved/a.log': '' });
  await stage('2.0.0', { 'PythonAPI/examples/mine.py': '' });
  utimesSync(join(await stage('3.0.0'), 'CarlaUE4.sh'), new Date(), new Date(Date.now() + 3_600_000));
  await stage('4.0.0', { 'fork-extra.txt': '' });
  await stage('5.0.0');
  await writeTree(dist, { 'CARLA_4.0.0.tar.gz': 'cut short', 'CARLA_5.0.0.tar.gz': 'cut short' });
  const recorded = ['4.0.0', '5.0.0'].flatMap((tag) => [`CARLA_Shipping_${tag}`, `CARLA_${tag}.tar.gz`]);
  await finishRecording(
    root,
    recorded.map((name) => join(dist, name)),
    0,
  );
  await writeTree(dist, {
    'CARLA_Shipping_5.0.0/LinuxNoEditor/CarlaUE4/Config/Mine.ini': '',
    'CARLA_5.0.0.tar.gz': 'now something of mine',
    'dataset_20241105120000.tar.gz': 'not even gzip',
    'thesis_1.0.0.tar.gz.sha256': 'mine',
    'invoice_1.0.0.receipt.json': '{}',
    'notes_1.0.0/README': '',
    'notes_1.0.0/VERSION': '',
    'todo.txt': '',
  });
  await writeTree(join(dist, 'CARLA_0.9.16'), RELEASE);
  await pack('thesis_1.0.0.tar.gz', { 'main.tex': '' });
  await pack('CARLA_1.0.0.tar.gz', RELEASE);
  await pack('CARLA_1.0.0_backup.tar.gz', { ...RELEASE, 'mine.py': '' });

  const report = await cleanCheckout({ engine: 'ue4', root }, { delete: true });

  expect(report.removable.map(({ path }) => basename(path)).sort()).toEqual([
    'CARLA_1.0.0.tar.gz',
    'CARLA_4.0.0.tar.gz',
    'CARLA_Shipping_1.0.0',
    'CARLA_Shipping_4.0.0',
  ]);
  const reasons = Object.fromEntries(report.leftAlone.map(({ path, reason }) => [basename(path), reason]));
  const saying = (words) => expect.stringContaining(words);
  expect(reasons).toEqual({
    'CARLA_0.9.16': saying('unpacked'),
    'CARLA_1.0.0_backup.tar.gz': saying('mine.py'),
    'CARLA_5.0.0.tar.gz': saying('no CARLA package'),
    'CARLA_Shipping_2.0.0': saying('mine.py'),
    'CARLA_Shipping_3.0.0': saying('CarlaUE4.sh'),
    'CARLA_Shipping_5.0.0': saying('Mine.ini'),
    'dataset_20241105120000.tar.gz': saying('no CARLA package'),
    'invoice_1.0.0.receipt.json': saying('no receipt'),
    'notes_1.0.0': saying('no CARLA package'),
    'thesis_1.0.0.tar.gz': saying('no CARLA package'),
    'thesis_1.0.0.tar.gz.sha256': saying('belongs to thesis_1.0.0.tar.gz'),
    'todo.txt': saying('not a package'),
  });
  expect(readdirSync(dist).sort()).toEqual(Object.keys(reasons).sort());
  expect(readdirSync(join(root, '.carla-package/outputs'))).toHaveLength(2);
  expect(renderText('clean', report, { verbose: true })).toMatch(
    /left alone +Dist\/todo.txt: it is not a package/,
  );
});
