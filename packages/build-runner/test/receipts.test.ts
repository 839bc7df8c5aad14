import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree, writeUe5Package } from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import { fail } from '@carla/report';
import { expect, onTestFinished, test } from 'vitest';
import { readReceiptOf } from '../src/artifacts/receipt-file.js';
import { redactReceipt } from '../src/artifacts/redact.js';

// Release b5c6367 wrote this for the UE 5.8 stand-in. Only the folder above the checkout was renamed.
const STORED = readFileSync(new URL('cases/b5c6367.receipt.json', import.meta.url), 'utf8');
const stored = JSON.parse(STORED);
const PLACES = { checkout: '/home/builder/carla', engine: '/mnt/My Disk/engine', home: '/home/builder' };

test('a receipt of release b5c6367 opens whole, and inspect compares a package with it', async () => {
  const { folder } = await writeUe5Package(join(tempFolder(onTestFinished), 'Carla'));
  await writeTree(join(folder, '..'), { 'Carla.receipt.json': STORED });
  expect(await readReceiptOf(folder)).toEqual(stored);
  const { findings } = await inspect(folder);
  expect(findings.find(({ id }) => id === 'receipt').message).toMatch(/another build/);
});

test('that receipt, written today, loses its token and its paths and nothing else', () => {
  expect(STORED).toMatch(/example-token[^]*\/home\/builder/);
  const redacted = redactReceipt(stored, PLACES);
  expect(JSON.stringify(redacted)).not.toMatch(/example-token|builder|[" ]\/[a-z]/);
  const skeleton = ({ options, findings, ...rest }) => [
    { ...options, configureArgs: [] },
    findings.map(({ id, status }) => id + status),
    rest,
  ];
  expect(skeleton(redacted)).toEqual(skeleton(stored));
});

test.each([
  ['-DTOKEN=abc', '-DTOKEN=<hidden>'],
  ['-DSDK:PATH=/opt/a=b', '-DSDK:PATH=<hidden>'],
  ['--password=a\nb', '--password=<hidden>'],
  ['TOKEN=abc', 'TOKEN=<hidden>'],
  ['s3cret', '<hidden>'],
  ['czNjcmV0cw==', '<hidden>'],
  ['-I/home/builder', '<hidden>'],
  ['-DENABLE_CHRONO=ON', '-DENABLE_CHRONO=ON'],
  ['--chrono', '--chrono'],
  ['-j8', '-j8'],
])('the argument %j is recorded as %s', (word, recorded) => {
  const { options } = redactReceipt({ ...stored, options: { configureArgs: [word], buildArgs: [word] } }, {});
  expect(options).toEqual({ configureArgs: [recorded], buildArgs: [recorded] });
});

test.each([
  ['Wrote /home/builder/carla/Dist/a.tar.gz', 'Wrote <checkout>/Dist/a.tar.gz'],
  ['At /mnt/My Disk/engine.', 'At <engine>.'],
  ['In /home/builder/carla2/a', 'In <home>/carla2/a'],
  ['Python (/opt/anna/bin/python3), PATH=/srv/x.', 'Python (<path>), PATH=<path>.'],
  ['From https://anna:pw@example.org/a', 'From https://<hidden>@example.org/a'],
  ['MIRROR_TOKEN is example-token', 'MIRROR_TOKEN is <hidden>'],
  ['/Game/Carla/Maps/Town01 lacks Maps/Nav/a.bin and/or ../b', undefined],
])('%s, in a finding or a smoke result', (text, recorded = text) => {
  const smoke = { ok: false, serverVersion: null, maps: [{ name: text, loaded: false, seconds: 1 }] };
  const redacted = redactReceipt({ ...stored, smoke, findings: [fail('tools', text, text)] }, PLACES);
  expect(redacted.findings).toEqual([fail('tools', recorded, recorded)]);
  if (!text.includes('TOKEN')) expect(redacted.smoke.maps[0].name).toBe(recorded);
});
