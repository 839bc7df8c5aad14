import { describe, expect, test } from 'vitest';
import {
  advice,
  answer,
  banner,
  COOK_FAILED,
  explainText,
  FORMS,
  readCase,
  TOOL_SUCCEEDED,
} from './helpers.js';

const expected = JSON.parse(readCase('field/expected.json'));
const GOOD = ['unrealpak-success.log', 'server-client-left.log'];

// What the summary and the fix have to say, and what they must not.
const WORDS = {
  'import-xodr-not-found.log': [/\.xodr file that the Import JSON names/, /server/],
  'import-map-exists.log': [/already in Content.*rename/],
  'win-import-opens-editor.log': [/python Util\\BuildTools\\Import\.py/, /dmesg/],
  'import-zero-length.log': [/geometry of length 0/],
  'win-sh-on-path.log': [/sh\.exe.*x64 Native Tools/, /missing/],
  'win-batch-label.log': [/CRLF/],
  'docker-parse-options.log': [/parse-options.*harmless/],
  'docker-prerequisites-image.log': [/No registry login.*Prerequisites\.Dockerfile/],
  'docker-edited-package-sh.log': [/git diff Util\/BuildTools/],
  'win-directx-runtime.log': [/End-User Runtime.*DirectX 12/],
  'win-video-memory.log': [/chosen\. Start it with -dx11/, /vulkaninfo/],
  'client-version-mismatch.log': [/Python client.*PYTHONPATH/, /Unreal|GPU/],
  'cook-gc-pressure-not-oom.log': [/Unknown structure/, /memory/],
};

async function expectInEveryForm(log, wanted) {
  for (const [form, change] of Object.entries(FORMS)) {
    // One line behind its meters cannot be told from three that end in CR.
    if (form === 'behind progress meters' && !log.trimEnd().includes('\n')) continue;
    expect(await answer(change(log)), form).toEqual(wanted);
  }
}

test.each(Object.keys(expected))('%s gets its answer however it was captured', async (name) => {
  const log = readCase(`field/${name}`);
  const { cause, line } = expected[name];
  await expectInEveryForm(log, GOOD.includes(name) ? null : [cause, line]);
  const [wanted, unwanted] = WORDS[name] ?? [];
  if (wanted) expect(await advice(log)).toMatch(wanted);
  if (unwanted) expect(await advice(log)).not.toMatch(unwanted);
});

const step = (name) => `Commandlet: /ue/Engine/Binaries/Linux/UE4Editor /c/CarlaUE4.uproject -run=${name}`;
const EDITOR_DONE = [TOOL_SUCCEEDED[0], 'LogExit: Exiting.'];
const LATER_STEPS = ['MoveAssets', 'PrepareAssetsForCooking', 'LoadAssetMaterials'].flatMap((name) => [
  step(name),
  ...EDITOR_DONE,
]);
const traceback = (last) => [
  'Traceback (most recent call last):',
  '  File "/c/Util/BuildTools/Import.py", line 9, in main',
  last,
];
const IMPORT_FAILED = 'make: *** [Util/BuildTools/Linux.mk:14: import] Fehler 1';
const NO_CROSSWALKS = "XODR file doesn't exist, ignoring crosswalks from openDRIVE";

describe('an import', () => {
  test.each([
    ['Segmentation fault (core dumped)', null, /^The editor crashed/],
    ['./build.sh: line 40: 77 Segmentation fault ./RecastBuilder "$1.obj"', null, /^A navigation tool/],
    ['/bin/sh: 1: Syntax error: "(" unexpected', null, /shell character/],
    ['/bin/sh: -c: Zeile 1: Syntaxfehler beim unerwarteten Symbol »(«', null, /shell character/],
    ['LogAutomatedImport: Error: Failed to import all assets in group Harbor', null, /no asset/],
    ['The following assets failed to save correctly: /Game/A', null, /imported before/],
    ["KeyError: 'xodr'", 'opendrive-missing', /no "xodr" key/],
  ])('fails on %s, although its later steps pass', async (line, cause, words) => {
    const lines = [step('ImportAssets'), line, ...LATER_STEPS];
    await expectInEveryForm(lines.join('\n'), [cause, 2]);
    expect(await advice(lines)).toMatch(words);
  });

  test.each([
    ["KeyError: 'tiles'", 'package-json-invalid', /neither "source" nor "tiles"/],
    ["KeyError: 'tag'", 'package-json-invalid', /lacks the key "tag"/],
    ["KeyError: 'UE4_ROOT'", 'engine-root-invalid', /UE4_ROOT/],
    ['json.decoder.JSONDecodeError: Unexpected UTF-8 BOM', 'package-json-invalid', /does not parse/],
    ["ModuleNotFoundError: No module named 'carla'", 'python-module-missing', /carla module/],
    [
      "FileNotFoundError: [WinError 2] Datei fehlt: 'C:\\\\c\\\\A.xodr'",
      'opendrive-missing',
      /was not found/,
    ],
    ["FileNotFoundError: [Errno 2] No such file or directory: 'A_Tile_0_1.fbx'", null, /tile.*A_Tile_0_1/],
    ["IsADirectoryError: [Errno 21] Is a directory: '/c/Import/'", 'opendrive-missing', /"xodr" path/],
    ['RuntimeError: failed to generate map', 'opendrive-missing', /could not read the roads/],
    ["UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9", null, /UTF-8/],
  ])('is stopped by %s', async (line, cause, words) => {
    const lines = [...traceback(line), IMPORT_FAILED];
    await expectInEveryForm(lines.join('\n'), [cause, 3]);
    expect(await advice(lines)).toMatch(words);
  });

  test('names an absent editor, even when Python held its own lines back', async () => {
    const absent = '/bin/sh: 1: /ue/Engine/Binaries/Linux/UE4Editor: not found';
    const lines = [absent, absent, step('ImportAssets'), step('LoadAssetMaterials')];
    expect(await answer(lines)).toEqual(['editor-not-built', 1]);
  });

  test('stays good despite its harmless lines', async () => {
    const report = await explainText([
      "Makefile:9: warning: overriding recipe for target 'downloadplugins'",
      '/c/Util/BuildTools/Import.py:5: SyntaxWarning: "is not" with a literal',
      step('ImportAssets'),
      'LogAutomatedImport: Error: Invalid Destination Path (): too short',
      'LogInit: Display: Failure - 1 error(s), 3 warning(s)',
      ...LATER_STEPS,
      'WARNING: cannot parse georeference: ""',
    ]);
    expect(report).toMatchObject({ verdict: 'ok', findings: [{ status: 'pass' }] });
  });

  test('excuses the harmless error only in the step that logged it', async () => {
    const summary = 'LogInit: Display: Failure - 1 error(s), 3 warning(s)';
    const first = [step('ImportAssets'), 'LogAutomatedImport: Error: Invalid Destination Path ()', summary];
    expect(await answer([...first, 'LogTemp: Error: No mesh', summary, ...LATER_STEPS])).toEqual([null, 4]);
  });

  test.each([NO_CROSSWALKS, './build.sh: ligne 21: python: commande introuvable'])(
    'only warns of %s',
    async (line) => {
      const { verdict, findings } = await explainText([step('ImportAssets'), line, ...LATER_STEPS]);
      expect(verdict).toBe('ok');
      expect(findings[1]).toMatchObject({ status: 'warn', message: expect.stringContaining('crosswalks') });
      expect(await answer([line, ...traceback('ValueError: bad'), IMPORT_FAILED])).toEqual([null, 4]);
    },
  );

  test.each([
    [['$ make import', 'BuildPythonAPI.sh: Success!'], /nothing to import/],
    [[step('ImportAssets'), ...EDITOR_DONE], /does not show that it made a level/],
  ])('%j is unproven', async (lines, words) => {
    expect((await explainText(lines)).verdict).toBe('unproven');
    expect(await advice(lines)).toMatch(words);
  });

  test('is not blamed for the same words in another log', async () => {
    const lines = [
      banner('COOK COMMAND STARTED'),
      "KeyError: 'name'",
      'Segmentation fault',
      ...TOOL_SUCCEEDED,
    ];
    expect(await answer(lines)).toBeNull();
  });
});

test('the earliest complaint beats a later traceback, which is kept as a warning', async () => {
  const lines = [
    './a.sh: line 2: convert: command not found',
    ...traceback('ValueError: empty'),
    IMPORT_FAILED,
  ];
  const { diagnosis, findings } = await explainText(lines);
  expect(diagnosis.line).toBe(1);
  expect(findings[1]).toMatchObject({ status: 'warn', message: expect.stringContaining('ValueError') });
  expect(await answer([lines[0], 'Setup.sh: Success!', ...lines.slice(1)])).toEqual([null, 5]);
});

const CALLED =
  "subprocess.CalledProcessError: Command '['C:/ue/Win64/UE4Editor', '-run=MoveAssets']' returned";

test.each([
  [
    ['/c/Util/BuildTools/Import.sh: line 58: 12 Segmentation fault (core dumped) /usr/bin/env python3'],
    /^Python crashed/,
  ],
  [['/c/Util/BuildTools/Import.sh: Zeile 58: 12 Speicherzugriffsfehler'], /^Python crashed/],
  [['make: *** [Util/BuildTools/Linux.mk:14: import] Erreur 139'], /^Python crashed/],
  [
    ['$ python3 manual_control.py', 'Segmentation fault (core dumped)'],
    /^The Python client crashed(?!.*GPU)/,
  ],
  [['Disabling core dumps.', 'Segmentation fault (core dumped)'], /^The server crashed/],
  [[banner('COOK COMMAND STARTED'), 'Signal 11 caught.', ...COOK_FAILED], /^The editor crashed/],
  [
    traceback(`${CALLED} non-zero exit status 3221225477.`),
    /^The editor crashed.*0xC0000005 \(an access violation/,
  ],
  [['make: *** [import] Fehler -1073741571'], /^Python crashed.*0xC00000FD \(a stack overflow/],
  [['CarlaUE4.exe exited with 0xc0000135'], /^The server could not start.*a DLL was not found/],
  [['Took 9s to run UE4Editor-Cmd.exe, ExitCode=-1073741523'], /^The editor ended.*paging file/],
  [['make: *** [package] Error -1073741510'], /stopped from outside.*Ctrl\+C/],
])('%j says which program ended, and how', async (lines, words) => {
  expect(await advice(lines)).toMatch(words);
});

const ON_WINDOWS = '-[Package]: [Batch params]: --ue-version 4.26';

test.each([
  ['C:/c/Util/BuildTools/Setup.bat: 行 1: @echo: 未找到命令', null, /Unix shell/],
  ['Das Sprungziel - arg-parse wurde nicht gefunden.', null, /CRLF/],
  ['  could not find any instance of Visual Studio.', 'compiler-missing', /GENERATOR=/],
  ['a.cpp(7): fatal error C1083: 无法打开包括文件: “OSM2ODR.h”', null, /dependency was never/],
  ['Failed to find XercesC (missing: XercesC_VERSION)', null, /dependency was never/],
  ["error: invalid command 'bdist_wheel'", 'python-module-missing', /"py -3 -m pip/],
  ['a.obj : error LNK2001: Nicht aufgelöstes externes Symbol "__imp_PyErr_Clear"', 'link-error', /64-bit/],
  ['LINK : fatal error LNK1181: 无法打开输入文件“libboost_python38.lib”', 'link-error', /64-bit/],
  ["failed to create symbolic link 'C:/c/Includes.def': 客户端没有所需的特权", null, /Developer Mode/],
  ['NMAKE : fatal error U1077: “C:\\Program”: 返回代码“0x1”', 'path-with-spaces', /GnuWin32/],
  ["LogFileManager: Warning: Unable to move 'a' (Error Code 206)", 'path-too-long', /260/],
  ['OSError: [WinError 206] Der Dateiname ist zu lang', 'path-too-long', /260/],
  ['Failed to open descriptor file D:/My Sim/carla/Sim/carla/a.uproject', 'path-with-spaces', /twice/],
  ['LogICU: Error: ICU data directory was not discovered:', null, /setup script/],
  ["The global shader cache file 'C:/c/GlobalShaderCache-PCD3D_SM5.bin' is missing.", null, /uncooked/],
  ['Access is denied.', null, /read-only/],
  ['-[Package]: [ERROR] Unreal Engine not detected', 'engine-root-invalid', /setx/],
])('a Windows build fails on %s, with advice for Windows', async (line, cause, words) => {
  const lines = [ON_WINDOWS, line, 'make: *** [package] Error 1'];
  await expectInEveryForm(lines.join('\n'), [cause, 2]);
  expect(await advice(lines)).toMatch(words);
  expect(await advice(lines)).not.toMatch(/dmesg|sudo|vulkaninfo|python3|On Linux/);
});

test('a silent end is looked up where the platform records it', async () => {
  expect(await advice([ON_WINDOWS])).toMatch(/^(?!.*dmesg).*Event Viewer/);
  expect(await advice(['Setup.sh: Success!'])).toMatch(/^(?!.*Event Viewer).*dmesg/);
});

test('a split path fails a build that claims success', async () => {
  const lines = ["'C:\\Program' is not recognized as an internal or external command,", ...TOOL_SUCCEEDED];
  expect(await answer(lines)).toEqual(['path-with-spaces', 1]);
});

test.each([
  [
    'Die Ausführung kann nicht fortgesetzt werden, da XINPUT1_3.dll nicht gefunden wurde.',
    'library-missing',
    /DirectX/,
  ],
  ['由于找不到 VCRUNTIME140_1.dll，无法继续执行代码。', 'library-missing', /Visual C\+\+/],
  ['ERROR: failed to solve: carla-prerequisites:latest: pull access denied', null, /build yourself/],
  [
    'docker: could not select device driver "" with capabilities: [[gpu]].',
    'gpu-failure',
    /Container Toolkit/,
  ],
  ['permission denied while trying to connect to the Docker daemon socket', null, /"docker" group/],
  ['RuntimeError: time-out of 2000ms while waiting for the simulator', null, /no answer from the server/],
  [
    'Failure - 573 error(s), 78 warning(s)\nAutomationTool exiting with ExitCode=25',
    'town15-uncookable',
    /Town15/,
  ],
])('%s is understood when it is pasted alone', async (text, cause, words) => {
  await expectInEveryForm(text, [cause, 1]);
  expect(await advice(text)).toMatch(words);
});

test('573 errors do not mean Town15 when the log shows other errors, or UE4', async () => {
  const count = 'LogInit: Display: Failure - 573 error(s), 78 warning(s)';
  expect(await answer(['LogBlueprint: Error: Pin is gone', count])).toEqual([null, 1]);
  expect(await answer([count, ...COOK_FAILED])).toEqual([null, null]);
});

test('a version mismatch is blamed only when the client then fails', async () => {
  const warning = 'WARNING: Version mismatch detected: You are trying to connect to a simulator';
  expect((await explainText([warning, 'spawned 30 vehicles'])).verdict).toBe('unproven');
  const failure = ['Traceback (most recent call last):', 'MemoryError: std::bad_alloc'];
  expect(await answer([warning, ...failure])).toEqual(['wheel-mismatch', 1]);
});

test.each([
  'Copying 3221225472 bytes',
  'Copying C:\\ue\\AppLocalDependencies\\VCRUNTIME140.dll',
  "ln: failed to create symbolic link 'libz.so': File exists",
  '#5 [internal] load metadata for docker.io/library/carla-prerequisites:latest',
  "Warning: 'C:/My Sim/carla/Import' does not exist",
  '[13108:0420/100832.233:ERROR:gpu_init.cc(454)] Passthrough is not supported',
])('a good build stays good with %s', async (line) => {
  const report = await explainText([line, ...TOOL_SUCCEEDED, line]);
  expect(report.findings).toMatchObject([{ status: 'pass' }]);
});

test('UnrealPak’s closing line proves nothing after an error, or in the middle of a build', async () => {
  const done = 'LogPakFile: Display: UnrealPak executed in 1.2 seconds';
  expect(await answer(['LogPakFile: Error: Unable to create pak file', done])).toEqual([null, 1]);
  expect((await explainText([banner('STAGE COMMAND STARTED'), done])).verdict).toBe('unproven');
});
