import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { elfFile, LFS_POINTER, type Ue4ReleaseOptions, type Ue5PackageOptions } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect } from '../../src/index.js';
import { expectProblems, inspectAlike, problems, said, ue4, ue5 } from '../support.js';

const BINARY = 'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping';
const EXE = 'CarlaUE4/Binaries/Win64/CarlaUE4-Win64-Shipping.exe';
const CACHE = 'Engine/GlobalShaderCache-SF_VULKAN_SM5.bin';
const D3D_CACHE = 'Engine/GlobalShaderCache-PCD3D_SM5.bin';
const GAME_MODE = 'Carla/Blueprints/Game/CarlaGameMode.uasset';
const CATALOGUE = 'Carla/Config/Default.Package.json';
const ZEROS = Buffer.alloc(500);

const program = (path, content) => ({ files: { [path]: { content, mode: 0o755 } } });
const edit = (folder, path, change) =>
  writeFileSync(join(folder, path), change(readFileSync(join(folder, path))));

describe('a UE4 release, alike as a folder, a .tar.gz and a .zip,', () => {
  it.each<[string, Ue4ReleaseOptions, string[], string | RegExp]>([
    [
      'a web page for a server',
      program(BINARY, '<!DOCTYPE html>'),
      ['fail server-binary', 'skip libraries'],
      'web page',
    ],
    [
      'a server of zeros after 4 KiB',
      program(BINARY, elfFile({ gap: 9000 }).fill(0, 4096)),
      ['fail server-binary'],
      'only zeros',
    ],
    [
      'a script for a server',
      program(BINARY, '#!/bin/sh\nexec real "$@"\n'),
      ['warn server-binary', 'skip libraries'],
      'is a script',
    ],
    [
      'text for a library',
      { libraries: ['libtorch.so'], files: { 'CarlaUE4/libtorch.so': 'libtorch.so.1' } },
      ['fail libraries'],
      'not a Linux library',
    ],
    [
      'no game mode',
      { content: { [GAME_MODE]: null } },
      ['fail boot-files'],
      /game mode .*CarlaGameMode, which is not cooked/,
    ],
    [
      'no project file',
      { files: { 'CarlaUE4/CarlaUE4.uproject': null } },
      ['fail boot-files'],
      'without CarlaUE4/CarlaUE4.uproject',
    ],
    [
      'Windows shaders',
      { files: { [CACHE]: null, [D3D_CACHE]: 'x' } },
      ['fail boot-files'],
      /for Linux.*PCD3D_SM5/,
    ],
    [
      'Linux shaders',
      { platform: 'Windows', tag: '0.9.16', files: { [CACHE]: 'x', [D3D_CACHE]: null } },
      ['fail boot-files'],
      /for Windows.*VULKAN/,
    ],
    [
      'a Linux server for Windows',
      { platform: 'Windows', tag: '0.9.16', ...program(EXE, elfFile()) },
      ['fail server-binary'],
      'a Linux program, not a Windows',
    ],
    [
      'a comma missing in its catalogue',
      { content: { [CATALOGUE]: '{"props": []\n"maps": []}' } },
      ['fail package-definition'],
      'line 2',
    ],
    [
      'a cut list of vehicles',
      { content: { 'Carla/Config/VehicleParameters.json': '{"Vehicles": [{"Make": "}]"}' } },
      ['warn package-definition'],
      'cut short',
    ],
  ])('is caught with %s', async (_, options, expected, words) => {
    expectProblems(await inspectAlike(await ue4(options)), expected, words);
  });

  it('fails when its launcher has CRLF line ends', async () => {
    const folder = await ue4();
    edit(folder, 'CarlaUE4.sh', (text) => String(text).replaceAll('\n', '\r\n'));
    expectProblems(await inspectAlike(folder), ['fail launcher'], /CRLF.*dos2unix/);
  });

  it('passes with what is odd but starts', async () => {
    const folder = await ue4({
      content: {
        [GAME_MODE]: null,
        'Carla/Config/VehicleParameters.json': '\ufeff{"props": [{"name": "{ \\" ["},],}\r\n',
      },
      files: {
        [D3D_CACHE]: ZEROS,
        'CarlaUE4/Config/OptionalModules.ini': '',
        'CarlaUE4/Config/Linux/LinuxEngine.ini':
          '[/Script/EngineSettings.GameMapsSettings]\nGlobalDefaultGameMode=/Script/CarlaUE4.OwnMode\n',
        'CarlaUE4/Plugins/Carla/libtorch.so.debug': 'symbols',
      },
    });
    const old = '# "$UE_PROJECT_ROOT/CarlaUE4/Binaries/Linux/CarlaUE4" CarlaUE4 "$@"';
    edit(folder, 'CarlaUE4.sh', (text) => String(text).replace('\n', () => `\n${old}\n`));
    expect(problems(await inspectAlike(folder))).toEqual([]);
  });
});

describe('a UE 5.8 release', () => {
  const DAMAGE = { absent: null, empty: '', zeros: ZEROS, 'a pointer': LFS_POINTER };
  const PACKED = [CACHE, 'CarlaUnreal/AssetRegistry.bin', 'CarlaUnreal/CarlaUnreal.uproject'];

  it.each(
    [...PACKED, 'CarlaUnreal/Config/DefaultEngine.ini'].flatMap((path) =>
      Object.keys(DAMAGE).map((kind) => [path, kind]),
    ),
  )('fails when %s in its .pak is %s', async (path, kind) => {
    const report = await inspect((await ue5({ maps: ['Town01'], staged: { [path]: DAMAGE[kind] } })).folder);
    expect(problems(report)).toEqual(['fail boot-files']);
    expect(said(report, 'boot-files')).toMatch(/(?:GlobalShaderCache|AssetRegistry|uproject|DefaultEngine)/);
  });

  it.each<[string, Ue5PackageOptions, string]>([
    ['no game mode', { content: { [GAME_MODE]: null } }, 'fail boot-files'],
    ['a cut catalogue', { content: { [CATALOGUE]: '{"props": [' } }, 'fail package-definition'],
    [
      'a profile of zeros',
      { content: { 'Carla/Config/PostProcess/Cinematic.json': ZEROS } },
      'fail post-process',
    ],
  ])('is caught with %s, in an archive too', async (_, options, expected) => {
    const { folder } = await ue5({ ...options, pak: { method: 'Zlib' } });
    expect(problems(await inspectAlike(folder))).toEqual([expected]);
  });

  it('for Linux fails with only Windows containers', async () => {
    const { folder, paks } = await ue5();
    for (const extension of ['pak', 'utoc', 'ucas'])
      renameSync(join(paks, `pakchunk0-Linux.${extension}`), join(paks, `pakchunk0-Windows.${extension}`));
    expectProblems(await inspect(folder), ['fail boot-files'], 'its only containers are for Windows');
  });
});
