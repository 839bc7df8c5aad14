import { copyFileSync, readFileSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CORPUS, flipByte, HAS_CORPUS } from '@carla/fixtures';
import { afterAll, describe, expect, it } from 'vitest';
import { diff, inspect, list, loadOodleDecoder } from '../src/index.js';
import { said, scratch } from './support.js';

interface Expected {
  keys: Record<string, string>;
  containers: Record<string, { mountPoint: string | null; methods: string[]; key?: string; list: string }>;
  lists: Record<string, { path: string; size: number; sha256: string }[]>;
}

const expected: Expected = HAS_CORPUS
  ? JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8'))
  : { keys: {}, containers: {}, lists: {} };
const decoder = await loadOodleDecoder();
afterAll(() => decoder?.close());

const minimal = (variant: string, extension = 'utoc') =>
  join(CORPUS, `ue5.8/IoStore/Tagged/${variant}/CUE4ParseFixtures-Minimal-${variant}-Windows.${extension}`);
const legacy = (variant: string) =>
  join(CORPUS, `ue5.8/LegacyPak/Tagged/${variant}/CUE4ParseFixtures-Legacy-Tagged-${variant}.pak`);

describe.skipIf(!HAS_CORPUS)('engine-made containers', () => {
  it.each(Object.entries(expected.containers))('%s lists, decodes and verifies', async (name, container) => {
    const options = { aesKey: expected.keys[container.key ?? ''], decoder };
    const mount = (container.mountPoint ?? '').replace(/^(\.\.\/)+/, '');
    const listing = await list(join(CORPUS, name), { ...options, sha256: true });
    expect(listing.findings).toEqual([]);
    expect(listing.entries).toEqual(
      expected.lists[container.list]!.map((entry) => ({
        ...entry,
        path: mount + entry.path,
        container: basename(name),
      })),
    );

    for (const depth of ['quick', 'structural', 'full'] as const) {
      const report = await inspect(join(CORPUS, name), { ...options, depth });
      expect(report).toMatchObject({ ok: true, depth, package: { kind: 'container' } });
      expect([...new Set(report.findings.map(({ id }) => id))]).toEqual([
        'container-integrity',
        'imports',
        ...(depth === 'full' ? [] : ['depth']),
      ]);
      expect(said(report, 'container-integrity')).toMatch(
        depth === 'full' ? /verified/ : /^No mismatch found/,
      );
    }
  });

  it('counts the Oodle chunks that it cannot decode, and does not say "verified"', async () => {
    const report = await inspect(minimal('Oodle'), { depth: 'full' });
    expect(report).toMatchObject({ verdict: 'unproven', depth: 'structural' });
    expect(said(report, 'container-integrity')).toMatch(/\d+ Oodle chunks could not be decoded/);
    expect(JSON.stringify(report)).not.toMatch(/verified/i);
  });

  it('verifies an Oodle .pak with no decoder', async () => {
    expect(said(await inspect(legacy('Oodle'), { depth: 'full' }), 'container-integrity')).toBe(
      '1 container verified by 11 hashes',
    );
  });

  it('names the engine packages that the fixtures import and lack', async () => {
    const message = said(await inspect(minimal('Zlib')), 'imports');
    expect(message).toMatch(
      /^5 imported packages are in no container: \/Engine\/EngineMaterials\/WorldGridMaterial \(for \S+ and 4 others\)/,
    );
    expect(message).toContain('/Engine/Animation/DefaultAnimBoneCompressionSettings');
  });

  it('gives the id of a missing import whose name needs a decoder', async () => {
    expect(said(await inspect(minimal('Oodle')), 'imports')).toContain('package id 953039a7b296b2ee');
  });

  it.each([
    ['Pak', 'patch-pak-override', 'CUE4ParseFixtures-PatchBase_0_P.pak'],
    ['IoStore', 'patch-iostore-override', 'CUE4ParseFixtures-PatchBase_0_P.utoc'],
  ])('lets a %s patch override its base', async (folder, name, container) => {
    const { entries } = await list(join(CORPUS, 'ue5.8/Patch', folder), {
      glob: 'DA_PatchTarget.uasset',
      sha256: true,
    });
    expect(entries).toMatchObject([{ container, sha256: expected.lists[name]![0]!.sha256 }]);
  });

  it('catches the .ucas of another container, cut to the right size', async () => {
    const stem = scratch('pakchunk0-Linux');
    copyFileSync(minimal('Oodle'), `${stem}.utoc`);
    copyFileSync(minimal('Zlib', 'ucas'), `${stem}.ucas`);
    truncateSync(`${stem}.ucas`, 1004336);
    expect(said(await inspect(`${stem}.utoc`, { depth: 'quick' }), 'container-integrity')).toMatch(
      /another build/,
    );
  });

  it('catches a changed Oodle frame at structural depth, with no decoder', async () => {
    const stem = scratch('pakchunk0-Linux');
    for (const extension of ['utoc', 'ucas'])
      copyFileSync(minimal('Oodle', extension), `${stem}.${extension}`);
    await flipByte(`${stem}.ucas`, readFileSync(`${stem}.ucas`).indexOf(Buffer.of(0x8c, 0x06)) + 4);
    expect((await inspect(`${stem}.utoc`, { depth: 'quick', decoder })).ok).toBe(true);
    expect(said(await inspect(`${stem}.utoc`, { depth: 'structural' }), 'container-integrity')).toMatch(
      /1 of 112 chunks wrong.*framed as/,
    );
  });

  it.each([minimal('OodleEncrypted'), legacy('OodleEncrypted')])(
    'tells no key from a wrong one in %s',
    async (path) => {
      expect(await inspect(path)).toMatchObject({ verdict: 'unproven', depth: 'quick' });
      expect(said(await list(path), 'container-integrity')).toMatch(/no key was given/);
      const wrong = await inspect(path, { aesKey: 'ab'.repeat(32) });
      expect(wrong.verdict).toBe('unproven');
      expect(said(wrong, 'container-integrity')).toMatch(/the key is wrong/);
    },
  );

  it.each(['v8a_encrypt', 'v11_encrypt', 'v11_compress_encrypt'])(
    'notices a wrong key for %s, whose index is not encrypted',
    async (name) => {
      const report = await list(join(CORPUS, `pak-versions/pack_${name}.pak`), {
        aesKey: 'ab'.repeat(32),
        sha256: true,
      });
      expect(report.findings.length).toBeGreaterThan(0);
      for (const { message } of report.findings) expect(message).toContain('the key is wrong');
    },
  );

  it('sees no difference between compressions of the same content', async () => {
    const same = { added: [], removed: [], changed: [], undetermined: [] };
    expect(await diff(minimal('Oodle'), minimal('Zlib'))).toMatchObject(same);
    expect(await diff(legacy('Zlib'), legacy('Uncompressed'))).toMatchObject(same);
    expect(await diff(legacy('Oodle'), legacy('Zlib'), { decoder })).toMatchObject(same);
    const blind = await diff(legacy('Oodle'), legacy('Zlib'));
    expect(blind.changed).toEqual([]);
    expect(blind.undetermined).toContain(
      'CUE4ParseFixtures/Content/Fixtures/DataTables/DT_AllProperties.uasset',
    );
  });
});
