import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { tarFolder, tempFolder, writeTree, writeUe5Package } from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import { fail, pass, unproven, warn } from '@carla/report';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deliver } from '../src/delivery/deliver.js';

const NAME = 'Carla-1.0-Linux-Shipping';
const METADATA = 'release-metadata.tar.gz';
const RECORDED = [`${NAME}.receipt.json`, `${NAME}.tar.gz`, `${NAME}.tar.gz.sha256`];

/** The output of a cook that exited 0: a sound package, its archive and its release metadata. */
async function cooked({ archived = true, maps = ['Town10HD_Opt'] } = {}) {
  const root = tempFolder(onTestFinished);
  const [out, dest] = [join(root, 'out'), join(root, 'dest')];
  const { folder } = await writeUe5Package(join(out, NAME), { maps });
  const [archive, metadata] = [`${folder}.tar.gz`, join(out, METADATA)];
  if (archived) await tarFolder(folder, archive, { topFolder: true });
  writeFileSync(metadata, gzipSync('registry'));

  const run = async ({ artifact, plan, cook, before = [], options, facts, startedAt = 0 } = {}) => {
    const artifacts = [{ kind: 'release', folder, archive, maps: [], props: [], profiles: [], ...artifact }];
    const build = {
      checkout: { engine: 'ue5', root },
      plan: { fastArchive: null, destination: null, ...plan },
      env: {},
      repositories: {},
      recordedOptions: {},
      afterCook: async () => ({ artifacts, findings: [], ...cook }),
    };
    const supervisor = {
      task: {},
      log: { path: '/log', createdAt: startedAt },
      follower: { facts: { ...facts } },
      enter: () => undefined,
      tell: () => undefined,
    };
    const verdict = { ignore: ['release-size'], ...options };
    const delivery = await deliver(build, { commits: {}, findings: before }, supervisor, verdict);
    return {
      ...delivery,
      names: delivery.artifacts.map(({ path }) => path.slice(root.length + 1)),
      problems: delivery.findings
        .filter(({ id, status }) => /fail|warn/.test(status) && id !== 'release-size')
        .map(({ status, id }) => `${status} ${id}`),
      about: (id) =>
        delivery.findings.flatMap((finding) => (finding.id === id ? finding.message : [])).join(),
    };
  };
  const to = (more) => ({ destination: { folder: dest, mode: 'move', replace: false, ...more } });
  const receipt = () => JSON.parse(readFileSync(`${folder}.receipt.json`, 'utf8'));
  return { run, to, receipt, out, dest, folder, archive, metadata };
}

describe('placing', () => {
  test('moves the archive, and leaves a staged tree its receipt and metadata, with a note', async () => {
    const { run, to, out, dest, folder, metadata } = await cooked();
    const delivery = await run({ plan: to(), artifact: { releaseMetadata: metadata, stagedCopy: '/none' } });
    expect(delivery.problems).toEqual([]);
    expect(delivery.names).toEqual([`dest/${NAME}.tar.gz`, `out/${NAME}`, `dest/${METADATA}`]);
    expect(readdirSync(dest)).toEqual([...RECORDED, METADATA]);
    expect(readdirSync(out)).toEqual([NAME, `${NAME}.receipt.json`, METADATA]);
    expect(delivery.notes.join()).toContain(`remains at ${folder}`);
  });

  test('a folder leaves nothing behind, and no note', async () => {
    const { run, to, out, metadata } = await cooked({ archived: false });
    const delivery = await run({ plan: to(), artifact: { archive: null, releaseMetadata: metadata } });
    expect([delivery.names, readdirSync(out)]).toEqual([[`dest/${NAME}`, `dest/${METADATA}`], []]);
    expect(delivery.notes.join()).not.toContain('remains');
  });

  test('an archive whose staged tree is gone leaves nothing either', async () => {
    const { run, to, out } = await cooked({ archived: false });
    const { names, notes } = await run({ plan: { ...to(), fastArchive: { removeFolder: true } } });
    expect([names, readdirSync(out)]).toEqual([[`dest/${NAME}.tar.gz`], [METADATA]]);
    expect(notes.join()).not.toContain('remains');
  });

  test('a copy leaves everything', async () => {
    const { run, to, out, dest } = await cooked();
    expect((await run({ plan: to({ mode: 'copy' }) })).about('destination')).toContain('Copied');
    expect([readdirSync(dest), readdirSync(out)]).toEqual([RECORDED, [NAME, ...RECORDED, METADATA]]);
  });

  test('into the output folder changes nothing', async () => {
    const { run, to, out } = await cooked();
    expect((await run({ plan: to({ folder: out }) })).problems).toEqual([]);
    expect(readdirSync(out)).toEqual([NAME, ...RECORDED, METADATA]);
  });

  test.each([`${NAME}.tar.gz`, METADATA])(
    'replaces a %s that came meanwhile only if told to',
    async (name) => {
      const { run, to, dest, metadata } = await cooked();
      await writeTree(dest, { [name]: 'theirs' });
      const artifact = { releaseMetadata: metadata };
      expect((await run({ plan: to(), artifact })).problems).toEqual(['fail destination']);
      expect([readdirSync(dest), readFileSync(join(dest, name), 'utf8')]).toEqual([[name], 'theirs']);
      expect((await run({ plan: to({ replace: true }), artifact })).problems).toEqual([]);
      expect(readFileSync(join(dest, name), 'utf8')).not.toBe('theirs');
    },
  );

  test.each([
    ['a folder after an archive', [{}, { archive: null }], true],
    ['an archive after a folder', [{ archive: null }, {}], false],
  ])('%s of another build leaves each its own receipt', async (_, [first, second], replace) => {
    const [earlier, later] = [await cooked(), await cooked({ maps: ['Town10HD_Opt', 'Town01'] })];
    const { dest } = earlier;
    await earlier.run({ plan: earlier.to(), artifact: first });
    if (replace) {
      const refused = await later.run({ plan: earlier.to(), artifact: second });
      expect([refused.problems, readdirSync(dest)]).toEqual([['fail destination'], RECORDED]);
    }
    expect((await later.run({ plan: earlier.to({ replace }), artifact: second })).problems).toEqual([]);
    for (const name of [NAME, `${NAME}.tar.gz`]) {
      const { findings } = await inspect(join(dest, name));
      expect(findings.filter(({ id }) => id === 'receipt')).toMatchObject([
        { status: 'pass', path: join(dest, `${name}.receipt.json`) },
      ]);
    }
  });

  test("with force spares a folder that holds someone's file, unless that is ignored", async () => {
    const { run, to, dest } = await cooked({ archived: false });
    const given = { plan: to({ mode: 'copy', replace: true }), artifact: { archive: null } };
    await run(given);
    expect((await run(given)).problems).toEqual([]);
    const mine = join(dest, NAME, 'PythonAPI/examples/mine.py');
    await writeTree(dest, { [`${NAME}/PythonAPI/examples/mine.py`]: '' });
    expect([(await run(given)).problems, existsSync(mine)]).toEqual([['fail user-files'], true]);
    await run({ ...given, options: { ignore: ['release-size', 'user-files'] } });
    expect(existsSync(mine)).toBe(false);
  });

  test('is withheld from an unproven package, which is archived, kept and recorded as such', async () => {
    const { run, to, dest, receipt, archive, folder } = await cooked({ archived: false });
    const cook = { findings: [unproven('map-roads', 'No key', 'Give it')] };
    const { about } = await run({ plan: { ...to(), fastArchive: { removeFolder: true } }, cook });
    expect(about('destination')).toContain('unproven');
    expect([dest, archive, folder].map((path) => existsSync(path))).toEqual([false, true, true]);
    expect(receipt().verdict).toBe('unproven');
  });

  test('that fails says where the artifact is safe', async () => {
    const { run, to, dest, archive } = await cooked();
    writeFileSync(dest, '');
    const { findings } = await run({ plan: to({ replace: true }) });
    expect(findings.at(-1)).toMatchObject({
      status: 'fail',
      fix: expect.stringContaining(`safe at ${archive}`),
    });
    expect(existsSync(archive)).toBe(true);
  });

  test('is withheld, and nothing booted, when the cook failed a check', async () => {
    const { run, to, dest, receipt } = await cooked();
    const cook = { findings: [fail('ros2', 'No', 'Fix')] };
    const options = { smokeTest: () => expect.unreachable() };
    expect((await run({ plan: to(), cook, options })).about('destination')).toContain('Nothing was placed');
    expect(existsSync(dest)).toBe(false);
    expect(receipt().findings).toContainEqual(expect.objectContaining({ id: 'ros2', status: 'fail' }));
  });

  test('is withheld under strict by a warning of the steps around the cook', async () => {
    const { run, to, dest } = await cooked();
    const before = [warn('configured', 'An option could not be put back', 'Fix')];
    await run({ plan: to(), before, options: { strict: true } });
    expect(existsSync(dest)).toBe(false);
    await run({ plan: to(), options: { strict: true } });
    expect(readdirSync(dest)).toEqual(RECORDED);
  });
});

describe('recording', () => {
  test('keeps the earlier findings that the cook has not settled, and what took effect', async () => {
    const { run, receipt } = await cooked();
    const { earlier } = await run({
      before: [warn('ros2', 'May miss it', 'Fix'), pass('tools', 'Found')],
      cook: { settles: ['ros2', 'configured'], tookEffect: { ros2: true } },
    });
    expect(earlier).toMatchObject([{ id: 'tools' }]);
    expect(receipt()).toMatchObject({ options: { ros2: true }, archive: { name: `${NAME}.tar.gz` } });
  });

  test.each([NAME, 'Other'])(
    'of an archive called %s drops the old records of its staged tree',
    async (name) => {
      const { run, out, folder } = await cooked({ archived: false });
      await run({ artifact: { archive: null } });
      expect(readdirSync(out)).toContain(`${NAME}.sha256`);
      const archive = join(out, `${name}.tar.gz`);
      await tarFolder(folder, archive, { topFolder: true });
      await run({ artifact: { archive } });
      expect(readdirSync(out).filter((file) => /\.(sha256|json)$/.test(file))).toEqual([
        `${name}.receipt.json`,
        `${name}.tar.gz.sha256`,
      ]);
    },
  );

  test("of a folder leaves an earlier build's archive its receipt, until that is built again", async () => {
    const { run, out, receipt } = await cooked();
    await run();
    const earlier = receipt();
    await run({ artifact: { archive: null } });
    const own = join(out, `${NAME}.tar.gz.receipt.json`);
    expect([JSON.parse(readFileSync(own, 'utf8')), receipt().archive]).toEqual([earlier, null]);
    await run();
    expect([existsSync(own), receipt().archive.name]).toEqual([false, `${NAME}.tar.gz`]);
  });

  test('passes over an archive that an earlier run left', async () => {
    const { run, out } = await cooked();
    const delivery = await run({ startedAt: Date.now() + 60_000 });
    expect([delivery.problems, delivery.names]).toEqual([['fail artifact'], []]);
    expect(readdirSync(out)).toEqual([NAME, `${NAME}.tar.gz`, METADATA]);
  });

  test.each([
    ['is damaged', (file) => writeFileSync(file, gzipSync('registry').subarray(0, 20)), METADATA],
    ['was not written', () => undefined, 'absent.tar.gz'],
  ])('warns of release metadata that %s, and leaves it out', async (words, spoil, name) => {
    const { run, out, metadata, receipt } = await cooked();
    spoil(metadata);
    const delivery = await run({ artifact: { releaseMetadata: join(out, name) } });
    expect([delivery.problems, delivery.names]).toEqual([['warn artifact'], [`out/${NAME}.tar.gz`]]);
    expect(delivery.about('artifact')).toContain(words);
    expect(receipt().releaseMetadata).toBeUndefined();
  });
});

describe('verifying', () => {
  test('says once what a folder and its archive both show', async () => {
    const { run } = await cooked();
    const { problems, findings } = await run({ artifact: { stagedCopy: '/none', maps: ['Town12'] } });
    expect(problems).toEqual(['fail maps']);
    expect(findings.filter(({ id }) => id === 'launcher')).toHaveLength(1);
  });

  test('says what only the archive shows under the same check', async () => {
    const { run, folder } = await cooked();
    await writeUe5Package(folder, { maps: ['Town10HD_Opt', 'Town01'] });
    const { about } = await run({ artifact: { stagedCopy: '/none', maps: ['Town01', 'Town02'] } });
    expect(about('maps')).toMatch(/Town02.*Town01/);
  });

  test('finds a fault of the archive alone', async () => {
    const { run, archive } = await cooked();
    writeFileSync(archive, readFileSync(archive).subarray(0, 500));
    expect((await run({ artifact: { stagedCopy: '/none' } })).problems).toContain('fail archive');
  });

  test('warns when Unreal had to retry copies', async () => {
    const { run } = await cooked();
    expect((await run({ facts: { copyRetried: true } })).problems).toEqual(['warn server-running']);
  });

  test('gives a new folder the name with the suffix, but never an old one', async () => {
    const { run, folder } = await cooked({ archived: false });
    const artifact = { folder: `${folder}_b`, writtenAs: folder, archive: null };
    mkdirSync(join(artifact.folder, 'Earlier'), { recursive: true });
    expect((await run({ artifact, startedAt: Date.now() + 60_000 })).problems).toEqual(['fail artifact']);
    expect(readdirSync(artifact.folder)).toEqual(['Earlier']);

    expect((await run({ artifact })).names).toEqual([`out/${basename(artifact.folder)}`]);
    expect([existsSync(folder), existsSync(join(artifact.folder, 'Earlier'))]).toEqual([false, false]);
  });
});

test('a fast archive does not copy through a link that leaves the package', async () => {
  const { run, archive, folder, metadata } = await cooked({ archived: false });
  await writeTree(folder, { 'Tools/far': { link: metadata } });
  const { problems } = await run({ plan: { fastArchive: { removeFolder: true } } });
  expect(problems).toContain('fail archive');
  expect([existsSync(archive), existsSync(folder)]).toEqual([false, true]);
});

test.each([
  ['a good tree', {}, false, [true, true]],
  ['a good tree that is to go', {}, true, [true, false]],
  ['a bad tree', { artifact: { maps: ['Town12'] } }, true, [false, true]],
  [
    'the tree of a cook that failed a check',
    { cook: { findings: [fail('ros2', 'No', 'Fix')] } },
    true,
    [true, true],
  ],
])('a fast archive of %s', async (_, given, removeFolder, archiveAndFolder) => {
  const { run, archive, folder } = await cooked({ archived: false });
  await run({ ...given, plan: { fastArchive: { removeFolder } } });
  expect([archive, folder].map((path) => existsSync(path))).toEqual(archiveAndFolder);
});
