import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LFS_POINTER, listTree, writeContentPack, writeUe4AssetPackage } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { extract, inspect } from '../src/index.js';
import { scratch, ue4, ue5 } from './support.js';

/** Each gives a file's new content, or null to delete it. */
const HARMS = {
  deleted: () => null,
  zeroed: (bytes: Buffer) => Buffer.alloc(bytes.length),
  cut: (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1),
  pointer: () => Buffer.from(LFS_POINTER),
};
type Harm = keyof typeof HARMS;
const UNREAD: Harm[] = ['deleted', 'zeroed', 'cut'];

/** The harm that may pass in silence. Every entry must be needed, so that the list cannot outlive its reasons. */
const EXCUSES: [files: RegExp, harms: Harm[], reason: string][] = [
  [/^(?:CHANGELOG|LICENSE|README|NOTICES\.txt)$/, UNREAD, 'Documents, which no program reads'],
  [/\.(?:debug|sym|pdb)$/, UNREAD, 'Symbols only explain a crash, and people delete them to save space'],
  [
    /^(?:PythonAPI\/(?!carla\/dist\/)|Tools\/|HDMaps\/|ImportAssets\.sh)/,
    UNREAD,
    'Examples, tools and point clouds that the server does not read',
  ],
  [/\/Shaders\/.*\.usf$/, UNREAD, 'The server uses cooked shaders, and CARLA shipped no sources before 1.0'],
  [/\/Town0[67]\.(?:xodr|bin)$/, UNREAD, 'CARLA stages the data of towns that the release does not cook'],
  [/^Manifest_|\/StagedBuild_/, ['deleted'], 'Records of the staging step, which hold no settings'],
  [
    /(?:DefaultGame\.ini|Default\.Package\.json|BaseRelease|\/PostProcess\/.*)$/,
    ['deleted'],
    'Not every CARLA version ships it',
  ],
  [
    /(?:AssetRegistry|GlobalShaderCache-.*)\.bin$/,
    ['cut'],
    'The format changes with each engine version, so only the start is read',
  ],
  [/\.ini$/, ['cut'], 'An ini file has no end mark, so a cut one is a valid, shorter one'],
  [/\.ubulk$/, ['zeroed'], 'Raw pixels or samples with no checksum, which may really be zeros'],
];

const PACKAGES = {
  'a UE4 release': async () => onDisk(await ue4({ maps: ['Town01'] })),
  'a UE 5.8 release': async () => onDisk((await ue5()).folder),
  'the .pak of a UE 5.8 release': insidePak,
  'a Windows release': async () => onDisk(await ue4({ platform: 'Windows', maps: ['Town01'] })),
  'an asset package': async () => onDisk((await writeUe4AssetPackage(scratch('Park_0.9.16'))).folder),
  'a content pack': async () => onDisk((await writeContentPack(scratch('Harbor'))).folder),
};

/** A package's files, and a way to inspect it with one of them changed. */
async function onDisk(folder: string) {
  const alarmsWith = async (path: string, content: Buffer | null) => {
    const file = join(folder, path);
    const [sound, { mode, mtime }] = [readFileSync(file), statSync(file)];
    const put = (bytes: Buffer) => {
      writeFileSync(file, bytes, { mode });
      // A changed time could raise an alarm of its own.
      utimesSync(file, mtime, mtime);
    };
    if (content === null) rmSync(file);
    else put(content);
    return alarms(folder).finally(() => put(sound));
  };
  return { files: await readFiles(folder), alarmsWith };
}

/** The same for files that were harmed before they were packed, so that the container's hashes match. */
async function insidePak() {
  const maps = ['Town01'];
  const out = scratch();
  await extract(join((await ue5({ maps })).paks, 'pakchunk0-Linux.pak'), { out });
  const alarmsWith = async (path: string, content: Buffer | null) =>
    alarms((await ue5({ maps, staged: { [path]: content } })).folder);
  return { files: await readFiles(out), alarmsWith };
}

async function readFiles(folder: string) {
  const paths = (await listTree(folder)).filter((path) => !path.endsWith('/'));
  return paths.map((path) => [path, readFileSync(join(folder, path))] as const);
}

/** What a user would notice. Fixtures are small, so the warning about their size does not count. */
async function alarms(folder: string) {
  try {
    const { verdict, findings } = await inspect(folder);
    const raised = findings.filter(({ id, status }) => /warn|fail/.test(status) && id !== 'release-size');
    return [...(verdict === 'ok' ? [] : [verdict]), ...raised.map(({ message }) => message)];
  } catch (error) {
    // A pack without its manifest is no longer recognised.
    if (error.code === 'unknown-input') return [error.message];
    throw error;
  }
}

it('no file of a sound package can be harmed in silence, except those listed', async () => {
  const unused = new Set(EXCUSES.flatMap(([files, harms]) => harms.map((harm) => `${files} ${harm}`)));
  const wrongOks: string[] = [];
  for (const [kind, prepare] of Object.entries(PACKAGES)) {
    const { files, alarmsWith } = await prepare();
    expect(await alarmsWith(...files[0]), `${kind}, unharmed`).toEqual([]);
    for (const [path, bytes] of files) {
      for (const harm of Object.keys(HARMS) as Harm[]) {
        const excuse = EXCUSES.find(([pattern, harms]) => pattern.test(path) && harms.includes(harm));
        const key = `${excuse?.[0]} ${harm}`;
        // One case is enough to show that an excuse is needed.
        if (excuse !== undefined && !unused.has(key)) continue;
        const content = HARMS[harm](bytes);
        if (content?.equals(bytes) || (await alarmsWith(path, content)).length > 0) continue;
        if (excuse === undefined) wrongOks.push(`${kind}: ${path} ${harm}`);
        else unused.delete(key);
      }
    }
  }
  expect(wrongOks).toEqual([]);
  expect([...unused]).toEqual([]);
}, 120_000);
