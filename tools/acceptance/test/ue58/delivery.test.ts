import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort, scratch, ue58 } from '../support/cli.js';

const SCOPED = { cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town_C+/Game/Carla/Maps/OpenDriveMap' } };
const NAME = 'Carla-1.0-Linux-Shipping';
const smoke = async () => ['--smoke', '--soak', '0', '--port', String(await freePort())];

test('a release is booted, then placed with its receipt and its release metadata', async () => {
  const checkout = await ue58({ ...SCOPED, state: '1.0' });
  const dest = scratch();
  const report = await checkout.json([
    'build',
    ...(await smoke()),
    '--base-release',
    'small',
    '--dest',
    dest,
  ]);

  expect(report.failed).toEqual([]);
  const metadata = 'small-release-metadata.tar.gz';
  expect(report.artifacts.map(({ path }) => path)).toEqual([
    join(dest, `${NAME}.tar.gz`),
    join(checkout.output, NAME),
    join(dest, metadata),
  ]);
  expect(readdirSync(dest)).toEqual([
    `${NAME}.receipt.json`,
    `${NAME}.tar.gz`,
    `${NAME}.tar.gz.sha256`,
    metadata,
  ]);
  expect(JSON.parse(readFileSync(join(dest, `${NAME}.receipt.json`), 'utf8'))).toMatchObject({
    options: { baseRelease: 'small' },
    releaseMetadata: { name: metadata },
    smoke: {
      ok: true,
      maps: expect.arrayContaining([expect.objectContaining({ name: 'Town_C', loaded: true })]),
    },
  });
  expect(readFileSync(join(checkout.output, NAME, 'BaseRelease'), 'utf8')).toBe('small\n');
  expect(report.notes.join()).toMatch(/staged tree .* remains at .*carla-package clean/);
});

test.each([
  ['server-crashes', 'server-boot', smoke],
  ['truncated-archive', 'archive', () => ['--ignore', 'archive']],
])('with the fault %s nothing is placed, and %s says why', async (fault, id, flags) => {
  const checkout = await ue58({ ...SCOPED, faults: [fault] });
  const dest = scratch();
  const report = await checkout.json(['build', '--dest', dest, ...(await flags())]);
  expect([report.failed, readdirSync(dest)]).toEqual([[id], []]);
  expect(report.about('destination')).toContain('Nothing was placed');
});

test("a suffix keeps the last build's folder, archive, receipt and release metadata, also when the cook fails", async () => {
  const checkout = await ue58({ ...SCOPED, state: '1.0' });
  const [archive, folder, metadata] = (await checkout.json(['build'])).artifacts.map(({ path }) => path);
  const kept = () =>
    [archive, metadata, join(folder, 'CarlaUnreal/Content/Paks/pakchunk0-Linux.utoc')].map((path) =>
      readFileSync(path),
    );
  const before = kept();

  const args = ['build', '--maps', 'Mine_01', '--archive-suffix', 'new', '--no-zip', '--strict'];
  const report = await checkout.json(args);
  expect(report.ok).toBe(true);
  expect(report.artifacts.map(({ path }) => basename(path))).toEqual([
    `${NAME}_new`,
    'carla-1.0-Linux-Shipping_new-release-metadata.tar.gz',
  ]);
  expect(kept()).toEqual(before);
  expect(checkout.cached('CARLA_UNREAL_PACKAGE_NO_COMPRESSION')).toBe('OFF');
  expect(await checkout.json(['inspect', '--strict'])).toMatchObject({
    ok: true,
    path: report.artifacts[0].path,
  });
  for (const path of [archive, folder])
    expect((await checkout.json(['inspect', path, '--strict'])).ok).toBe(true);

  checkout.setFaults(['cook-fails']);
  expect((await checkout.json(['build', '--archive-suffix', 'bad'])).failed).toEqual(['build']);
  expect(kept()).toEqual(before);
});
