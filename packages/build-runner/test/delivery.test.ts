import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { PackagingError } from '@carla/report';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decideDelivery } from '../src/delivery/decide.js';
import { assertBootable, smokeTest } from '../src/delivery/smoke.js';

const found = (...texts) =>
  texts.map((text) => text.split(' ')).map(([status, id]) => ({ id, status, message: '' }));
const written = (...texts) => ({ written: true, findings: found('pass artifact', ...texts) });

describe('what is recorded and placed', () => {
  test.each([
    ['a sound artifact', [written()], [], {}, [true], true],
    ['a warning', [written('warn wheel')], [], {}, [true], true],
    ['a warning under strict', [written('warn wheel')], [], { strict: true }, [true], false],
    ['a warning of archive', [written('warn archive')], [], {}, [true], true],
    ['a failed check', [written('fail maps')], [], {}, [true], false],
    ['an ignored failure', [written('fail maps')], [], { ignore: ['maps'] }, [true], true],
    ['a failure after the cook', [written()], ['fail ros2'], {}, [true], false],
    ['a failed smoke test', [written('fail server-boot')], [], {}, [true], false],
    ['one bad artifact of two', [written(), written('fail props')], [], {}, [true, true], false],
    ['one damaged artifact of two', [written('fail archive'), written()], [], {}, [false, true], false],
    [
      'an archive that was not written',
      [{ written: false, findings: [] }, written()],
      [],
      {},
      [false, true],
      false,
    ],
    ...['artifact', 'archive', 'container-integrity'].map((id) => [
      `an ignored failure of ${id}`,
      [written(`fail ${id}`)],
      [],
      { ignore: [id] },
      [false],
      false,
    ]),
  ])('%s', (_, artifacts, others, verdict, record, place) => {
    const facts = { artifacts, findings: found(...others) };
    expect(decideDelivery({ ...facts, hasDestination: true }, verdict)).toEqual({
      record,
      place,
      findings: place ? [] : [expect.objectContaining({ id: 'destination', status: 'skip' })],
    });
    expect(decideDelivery({ ...facts, hasDestination: false }, verdict)).toEqual({
      record,
      place: false,
      findings: [],
    });
  });
});

describe('a smoke test', () => {
  const supervisor = { enter: () => undefined, tell: () => undefined };
  const artifactAt = (folder, kind = 'release') => ({ planned: { kind, folder }, findings: [], notes: [] });

  test.each([
    [[{ kind: 'asset-package', folder: '/a' }], /makes no release/],
    [[{ kind: 'release', folder: null }], /deletes its staged tree/],
  ])('of %j is refused', (artifacts, message) => {
    expect(() => assertBootable({ artifacts })).toThrow(message);
    expect(() =>
      assertBootable({ artifacts: [{ kind: 'release', folder: '/r' }, ...artifacts] }),
    ).not.toThrow();
  });

  test('boots neither an add-on nor a release that has failed', async () => {
    const options = { smokeTest: vi.fn() };
    expect((await smokeTest(artifactAt('/a', 'asset-package'), true, supervisor, options)).findings).toEqual(
      [],
    );
    expect((await smokeTest(artifactAt(null), true, supervisor, options)).findings).toEqual([]);
    expect((await smokeTest(artifactAt('/r'), false, supervisor, options)).findings).toMatchObject([
      { status: 'skip' },
    ]);
    expect(options.smokeTest).not.toHaveBeenCalled();
  });

  test('adds what the server answered, and nothing that it wrote', async () => {
    const folder = tempFolder(onTestFinished);
    await writeTree(folder, { 'Game/kept': '' });
    const report = { ok: false, findings: found('fail map-load'), notes: ['note'], maps: [{ name: 'A' }] };
    const boot = async () => {
      await writeTree(folder, { 'Game/Saved/Logs/Game.log': '' });
      return report;
    };
    expect(await smokeTest(artifactAt(folder), true, supervisor, { smokeTest: boot })).toMatchObject({
      findings: report.findings,
      notes: ['note'],
      smoke: { ok: false, maps: report.maps },
    });
    expect([readdirSync(join(folder, 'Game')), existsSync(join(folder, 'Game/kept'))]).toEqual([
      ['kept'],
      true,
    ]);
  });

  test('that cannot start is a failure, unless the build was cancelled', async () => {
    const artifact = artifactAt(tempFolder(onTestFinished));
    const attempt = (error, signal) =>
      smokeTest(artifact, true, supervisor, { smokeTest: () => Promise.reject(error), signal });
    const typed = new PackagingError('io', 'No');
    expect((await attempt(typed)).findings).toMatchObject([{ id: 'server-boot', status: 'fail' }]);
    await expect(attempt(typed, AbortSignal.abort())).rejects.toBe(typed);
    await expect(attempt(new TypeError('A bug'))).rejects.toThrow('A bug');
  });
});
