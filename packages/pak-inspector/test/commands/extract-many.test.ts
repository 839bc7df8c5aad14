import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { flipByte, listTree, noise, writePak, writeTree } from '@carla/fixtures';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { extract } from '../../src/index.js';
import { OutputFolder } from '../../src/storage/output-folder.js';
import { WriteBatch } from '../../src/storage/write-batch.js';
import { ASSET, craftTar } from '../storage/craft.js';
import { scratch } from '../support.js';

const THEN = new Date('2021-03-04T05:06:08Z');
// Enough for threads: at the top, in folders of their own, in a folder with subfolders, and scattered over two.
const FOLDERS = (n) => ['', `own/${n >> 7}/`, 'own/', `mixed${n % 2}/`][Math.floor(n / 600)];
const FILES = Array.from({ length: 2400 }, (_, n) => ({
  path: `${FOLDERS(n)}${n}.bin`,
  content: noise(n === 700 ? 300_000 : n % 50, n),
}));

const pak = (files = FILES) => writePak(scratch('a.pak'), files);
const filesIn = async (out) => (await listTree(out)).filter((path) => !path.endsWith('/'));
const partsIn = async (out) => (await listTree(out)).filter((path) => path.includes('.part'));
const differing = (out) =>
  FILES.filter(({ path, content }) => !content.equals(readFileSync(join(out, path))));

function spyOn(prototype, name) {
  const spy = vi.spyOn(prototype, name);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Runs `act` when the first batch has been written, and before it is placed. */
function beforePlacing(act) {
  const { place } = WriteBatch.prototype;
  spyOn(WriteBatch.prototype, 'place').mockImplementationOnce(function (placeFile) {
    act();
    place.call(this, placeFile);
  });
}

describe.skipIf(availableParallelism() < 2)('extracting many small files', () => {
  it('writes them in threads, with their times, and nothing beside the folder', async () => {
    const [{ file }, out] = [pak(), scratch('out')];
    utimesSync(file, THEN, THEN);
    const onMainThread = spyOn(OutputFolder.prototype, 'writeHere');
    beforePlacing(() => expect(readdirSync(dirname(out))).toEqual(['out']));
    expect(await extract(file, { out })).toMatchObject({ ok: true, entries: { length: FILES.length } });
    expect([await partsIn(out), differing(out)]).toEqual([[], []]);
    expect(new Set(FILES.map(({ path }) => statSync(join(out, path)).mtimeMs))).toEqual(new Set([+THEN]));
    expect(onMainThread).toHaveBeenCalledTimes(1);
  });

  it('keeps modes, and copies links', async () => {
    const out = scratch();
    const members = [ASSET, ...FILES.slice(0, 2100), { path: 'bin/run', content: 'run', mode: 0o755 }];
    await extract(craftTar([...members, { path: 'bin/again', type: 'Link', linkpath: 'bin/run' }]), { out });
    expect(readFileSync(join(out, 'bin/again'), 'utf8')).toBe('run');
    expect(['bin/run', '1.bin'].map((path) => statSync(join(out, path)).mode & 0o100)).toEqual([0o100, 0]);
  });

  it("reads a small container's files from the copy that it has just written", async () => {
    const inner = writePak(scratch('a.pak'), [{ path: 'CarlaUE4/Content/packed.txt', content: 'packed' }]);
    const container = { path: 'CarlaUE4/Content/Paks/a.pak', content: readFileSync(inner.file) };
    const out = scratch();
    expect(await extract(craftTar([ASSET, container, ...FILES]), { out })).toMatchObject({ ok: true });
    expect(readFileSync(join(out, 'CarlaUE4/Content/packed.txt'), 'utf8')).toBe('packed');
  });

  it('makes no folder that `out` only passes through', async () => {
    const folder = scratch();
    await extract(pak().file, { out: `${folder}/passed/../out` });
    expect(readdirSync(folder)).toEqual(['out']);
  });

  it('replaces files with force, but not with one whose hash is wrong, and leaves the others', async () => {
    const { file, entries } = pak();
    await flipByte(file, entries[801].payloadOffset);
    const mine = { [FILES[801].path]: 'mine', [FILES[802].path]: 'mine', 'own/6/other': 'mine' };
    const out = await writeTree(scratch(), mine);
    expect(await extract(file, { out, force: true })).toMatchObject({ ok: false, entries: { length: 2399 } });
    expect(differing(out)).toEqual([FILES[801]]);
    for (const path of [FILES[801].path, 'own/6/other'])
      expect(readFileSync(join(out, path), 'utf8')).toBe('mine');
    expect(await filesIn(out)).toHaveLength(2401);
  });

  it.each([
    ['at the top', FILES[5].path],
    ['in a new folder', FILES[900].path],
  ])('keeps a file that appears meanwhile %s', async (_, path) => {
    const out = scratch();
    beforePlacing(() => {
      new OutputFolder(out, false, []).makeFolder(dirname(path));
      writeFileSync(join(out, path), 'mine');
    });
    await expect(extract(pak().file, { out })).rejects.toMatchObject({ code: 'exists' });
    expect([readFileSync(join(out, path), 'utf8'), await partsIn(out)]).toEqual(['mine', []]);
  });

  it('names a file that a thread cannot write', async () => {
    const [out, name] = [scratch(), 'n'.repeat(300)];
    await expect(
      extract(pak([...FILES, { path: `new/${name}`, content: '' }]).file, { out }),
    ).rejects.toThrow(name);
    expect(await partsIn(out)).toEqual([]);
  });

  it('leaves only whole files when it is cancelled', async () => {
    const [out, cancel] = [scratch(), new AbortController()];
    const { add } = WriteBatch.prototype;
    spyOn(WriteBatch.prototype, 'add').mockImplementation(function (target, ...rest) {
      if (target.endsWith('2200.bin')) cancel.abort();
      add.call(this, target, ...rest);
    });
    await expect(extract(pak().file, { out, signal: cancel.signal })).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect(await partsIn(out)).toEqual([]);
  });
});
