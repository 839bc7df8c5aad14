import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { list } from '../../src/index.js';
import { PakIndex } from '../../src/unreal/pak/pak-index.js';
import { said } from '../support.js';
import { ASSET, craftTar, craftZip, save } from './craft.js';

const deep = (folders) => `${'a/'.repeat(folders)}f`;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const longName = (content) => ({ path: 'L', type: 'NextFileHasLongPath', content });
const named = (path) => [longName(path), { path: 'cut' }];

describe('an archive is refused for', () => {
  it.each([
    ['1900 folders in a path', () => craftTar([ASSET, ...named(deep(1900))])],
    ['65 folders in a path', () => craftZip(deep(65))],
    ['4097 characters in a path', () => craftZip('a'.repeat(4097))],
    [
      'characters in overlong paths',
      () => craftTar(times(200, (n) => named(`${n}/${`${'a'.repeat(66)}/`.repeat(60)}f`)).flat()),
    ],
    ['9 extension headers', () => craftTar([...times(9, () => longName('a')), ASSET])],
    [
      '257 records in a pax header',
      () => craftTar([{ path: 'x', type: 'ExtendedHeader', content: '6 a=b\n'.repeat(9999) }, ASSET]),
    ],
    [
      '5000 characters in a path',
      () =>
        craftTar([
          { path: 'K', type: 'NextFileHasLongLinkpath', content: 'a'.repeat(5000) },
          { path: 'link', type: 'SymbolicLink', linkpath: 'cut' },
        ]),
    ],
  ])('%s', async (words, make) => {
    const report = await list(await make());
    expect([report.ok, said(report, 'archive')]).toEqual([false, expect.stringContaining(words)]);
  });

  it('links that multiply its files', async () => {
    const links = times(400, (n) => ({ path: `link${n}`, type: 'SymbolicLink', linkpath: 'data' }));
    const tar = craftTar([...times(400, (n) => ({ path: `data/${n}` })), ...links]);
    await expect(list(save('a.tar.gz', gzipSync(readFileSync(tar))))).rejects.toMatchObject({
      code: 'limit-exceeded',
    });
  });
});

it('a path at the limit of depth is listed', async () => {
  expect(await list(await craftZip(deep(64)))).toMatchObject({ ok: true, entries: { length: 2 } });
});

it('a container cannot spell out more long paths than their limit', () => {
  const index = new PakIndex(`${'a'.repeat(4000)}/`);
  expect(() => times(10_000, (n) => index.add(`${n}`, undefined))).toThrow('characters in overlong paths');
});

it("a container's mount point counts towards the depth of its paths", () => {
  expect(() => new PakIndex('a/'.repeat(40)).add(deep(40), undefined)).toThrow('80 folders in a path');
});
