import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tarFolder, writeTree } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { diff, extract, inspect, list, size } from '../../src/index.js';
import { problems, said, scratch, ue4, ue5 } from '../support.js';

const SECRET = 'c0ffee'.repeat(10) + 'beef';
const faults = (report) => problems(report).filter((problem) => !problem.startsWith('skip'));

/** Moves a file or folder of a package to another place, and leaves a link. */
function moveOut(path, to = scratch(basename(path))) {
  renameSync(path, to);
  symlinkSync(to, path);
  return to;
}

describe('a link that leaves the package', () => {
  it.each([
    'VERSION',
    'CarlaUE4.sh',
    'CarlaUE4',
    'CarlaUE4/Config/DefaultEngine.ini',
    'CarlaUE4/Content',
    'CarlaUE4/Content/Carla/Maps/Town01.uexp',
    'CarlaUE4/Content/Carla/Maps/OpenDrive/Town01.xodr',
    'PythonAPI',
  ])('leaves the release unproven when it is %s, and sound when it is followed', async (name) => {
    const folder = await ue4();
    moveOut(join(folder, name));
    const report = await inspect(folder);
    expect([report.verdict, faults(report)]).toEqual(['unproven', []]);
    expect(said(report, 'archive')).toContain(`${name} is a symbolic link that leaves the package`);
    expect((await inspect(folder, { followLinks: true })).verdict).toBe('ok');
  });

  it('is quoted by no report, and copied only on request', async () => {
    const outside = scratch();
    await writeTree(outside, { key: `Carla git hash: ${SECRET}\n`, [`ssh/${SECRET}`]: SECRET });
    const { folder } = await ue5({ files: { 'Tools/keys': { link: join(outside, 'ssh') } } });
    rmSync(join(folder, 'VERSION'));
    symlinkSync(join(outside, 'key'), join(folder, 'VERSION'));
    const out = scratch();
    const reports = [
      await inspect(folder),
      await list(folder, { sha256: true }),
      await size(folder),
      await diff(folder, (await ue5()).folder),
      await extract(folder, { out }),
    ];
    expect(reports.map(({ verdict }) => verdict)).toEqual(Array(5).fill('unproven'));
    expect(JSON.stringify(reports)).not.toContain('c0ffee');
    expect(said(reports[4], 'archive')).toContain('not copied: Tools/keys');
    expect(['VERSION', 'Tools/keys'].filter((name) => existsSync(join(out, name)))).toEqual([]);

    await extract(folder, { out, force: true, followLinks: true });
    expect(readFileSync(join(out, 'Tools/keys', SECRET), 'utf8')).toBe(SECRET);
  });

  it('is no alarm where no check needs it, even under strict', async () => {
    const link = { link: scratch() };
    const { folder } = await ue5({
      files: { 'CarlaUnreal/Saved': link, Import: link, 'PythonAPI/venv': link },
    });
    expect((await inspect(folder, { strict: true, ignore: ['release-size'] })).verdict).toBe('ok');
  });

  it('hides no failure that it cannot explain', async () => {
    const { folder } = await ue5();
    moveOut(join(folder, 'VERSION'));
    writeFileSync(join(folder, 'CarlaUnreal.sh'), '');
    expect((await inspect(folder)).verdict).toBe('failed');
  });

  it('is seen through a link inside the package, and behind `..`', async () => {
    const { folder, paks } = await ue5();
    moveOut(paks, join(folder, 'Store'));
    const outside = dirname(moveOut(join(folder, 'Store/pakchunk0-Linux.pak')));
    await writeTree(outside, { 'inner/a': '', Store: SECRET });
    symlinkSync(join(outside, 'inner'), join(folder, 'door'));
    symlinkSync('door/../Store', join(folder, 'trick'));
    const report = await list(folder);
    expect(said(report, 'archive')).toContain('Paks/pakchunk0-Linux.pak is a symbolic link');
    expect(report.entries.map(({ path }) => path)).not.toContain('trick');
  });

  it('leaves an add-on unproven when it is in the base', async () => {
    const [{ folder }, base] = [await ue5(), await ue5()];
    moveOut(base.paks);
    const report = await inspect(folder, { base: base.folder });
    expect([report.verdict, said(report, 'archive')]).toEqual(['unproven', expect.stringContaining('Paks')]);
  });
});

it('a package that is named through a link is read, with what lies beside it', async () => {
  const { folder, paks } = await ue5();
  const links = scratch();
  symlinkSync(folder, join(links, 'latest'));
  for (const name of ['pakchunk0-Linux.utoc', 'pakchunk0-Linux.ucas'])
    symlinkSync(join(paks, name), join(links, name));
  for (const name of ['latest', 'pakchunk0-Linux.utoc'])
    expect((await inspect(join(links, name))).verdict).toBe('ok');
});

it.each([
  ['a.tar.sha256', 'checksum'],
  ['a.receipt.json', 'receipt'],
])('%s is not read when it is a link to another folder', async (name, id) => {
  const archive = await tarFolder((await ue5()).folder, scratch('a.tar'));
  const secret = join(dirname(archive), 'private/key');
  mkdirSync(dirname(secret));
  writeFileSync(secret, SECRET);
  symlinkSync(secret, join(dirname(archive), name));
  const report = await inspect(archive);
  expect([report.verdict, said(report, id)]).toEqual(['unproven', expect.stringContaining('not followed')]);
  expect(JSON.stringify(report)).not.toContain(SECRET);
  expect(said(await inspect(archive, { followLinks: true }), id)).not.toContain('not followed');
});
