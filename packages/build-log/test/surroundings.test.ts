import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answer, banner, COOK_FAILED, explainText, TOOL_SUCCEEDED } from './helpers.js';

const MAKE = 'make: *** [Util/BuildTools/Linux.mk:142: setup] Error 1';
const NINJA = 'ninja: build stopped: subcommand failed.';
const CMAKE = 'CMake Error at Unreal/Package/Flatten.cmake:4 (message):';
const said = async (lines, options?) => {
  const { summary, fix } = (await explainText(lines, options)).diagnosis;
  return `${summary} ${fix}`;
};

describe('the reason below a header', () => {
  test('is matched wherever CMake wraps it, and counted once', async () => {
    const words = 'No Linux folder in /c/Package: UAT did not archive the build, so stop.'.split(' ');
    await fc.assert(
      fc.asyncProperty(fc.subarray([...words.keys()].slice(1), { maxLength: 5 }), async (breaks) => {
        const body = words.map((word, at) => (breaks.includes(at) ? `\n  ${word}` : ` ${word}`)).join('');
        const { diagnosis } = await explainText([...TOOL_SUCCEEDED, CMAKE, ` ${body}`, '', '', NINJA]);
        const line = TOOL_SUCCEEDED.length + 2 + breaks.filter((at) => at <= words.indexOf('UAT')).length;
        expect(diagnosis).toMatchObject({ cause: 'server-not-staged', line, occurrences: 1 });
      }),
      { seed: 14, numRuns: 40 },
    );
  });

  test.each([
    [
      [
        CMAKE,
        '  Frobnicator 3 is needed,',
        '  and 2 was found.',
        'Call Stack (most recent call first):',
        NINJA,
      ],
      2,
      'Frobnicator 3 is needed, and 2 was found.',
    ],
    [
      [
        'LowLevelFatalError [File:Unknown] [Line: 853] ',
        'Rendering thread exception:',
        'Fatal error!',
        '',
        'Unhandled Exception: EXCEPTION_ACCESS_VIOLATION',
        '',
        '0x00007ff6455cdb8e a.exe!f() []',
      ],
      5,
      'Unhandled Exception: EXCEPTION_ACCESS_VIOLATION',
    ],
    [
      [
        'LogCore: Error: === Critical error: ===',
        'LogCore: Error: ',
        'LogCore: Error: Fatal error: [File:a.cpp] [Line: 3] ',
        'LogCore: Error: No world',
        ...COOK_FAILED,
      ],
      4,
      'No world',
    ],
    [
      ['LowLevelFatalError [File:Unknown] [Line: 1] ', 'Signal 11 caught.'],
      1,
      'LowLevelFatalError [File:Unknown] [Line: 1]',
    ],
  ])('is quoted from %j', async (lines, line, quote) => {
    const { diagnosis } = await explainText(lines);
    expect(diagnosis).toMatchObject({ cause: null, line });
    expect(diagnosis.summary.endsWith(`: ${quote}`), diagnosis.summary).toBe(true);
  });

  test('tells a compiler that the engine lacks from an engine that was not named', async () => {
    const log = (root) => [
      CMAKE,
      '  Could not find compiler set in environment variable CC:',
      '',
      `  ${root}/Engine/Extras/ThirdPartyNotUE/clang.`,
      MAKE,
    ];
    expect(await answer(log(''))).toEqual(['engine-root-invalid', 4]);
    expect(await answer(log('/opt/ue/'))).toEqual(['compiler-missing', 2]);
    expect(await said(log('/opt/ue/'))).toContain('Run Setup.sh in the engine');
  });
});

test.each([
  [['Setup.sh: Retrieving libpng.', 'the flux is too low', MAKE], 2],
  [
    [
      'the flux is too low',
      '',
      'make[1]: *** [all] Error 2',
      "Linux.mk:1: recipe for target 'setup' failed",
      MAKE,
    ],
    1,
  ],
  [['FAILED: a.o', 'the flux is too low', NINJA], 2],
  [['error: this is better', 'the flux is too low', MAKE], 1],
  [['sh: 1: xdg-user-dir: not found', MAKE], null],
  [['Setup.sh: Success!', MAKE], null],
  [[MAKE], null],
])('the line above the ending of %j is blamed only if nothing is better', async (lines, line) => {
  expect(await answer(lines)).toEqual([null, line]);
});

describe('a command that refuses its arguments', () => {
  const command = '$ cmake --build Build/Release --target package --chrono';

  test('is not taken for one that ran out of memory', async () => {
    const lines = [command, 'Unknown argument --chrono', 'Usage: cmake --build <dir> [options]'];
    expect(await answer(lines)).toEqual(['argument-refused', 2]);
    expect(await said(lines)).toMatch(/^(?!.*memory).*cmake --build/);
  });

  test('in words that are unknown has them quoted, if the caller saw it fail', async () => {
    expect(await answer([command, 'chrono? never heard of it'])).toEqual([null, null]);
    expect(await answer([command, 'chrono? never heard of it'], { failed: true })).toEqual([null, 2]);
  });
});

test('a download that a second address made good is not blamed', async () => {
  const failed = ['--2025-02-13 11:03:44--  https://boostorg.jfrog.io/a.tar.gz', 'ERROR 404: Not Found.'];
  const again = ['HTTP request sent, awaiting response... 200 OK', 'a.cpp:1:1: error: no'];
  expect(await said([...failed, MAKE])).toContain('Boost has moved');
  expect(await answer([...failed, ...again, MAKE])).toEqual([null, 4]);
});

test('a library that the editor merely tried is not blamed', async () => {
  const tried = (name) => `LogCore: Warning: dlopen failed: ${name}: cannot open shared object file`;
  const plugin = "LogPluginManager: Error: Plugin 'A' failed to load because module 'A' could not be loaded.";
  const cook = [banner('COOK COMMAND STARTED'), tried('libnvidia-ml.so')];
  expect(await answer([...cook, 'LogBlueprint: Error: Pin is gone', ...COOK_FAILED])).toEqual([null, 3]);
  expect(await answer([...cook, tried('libnss3.so'), plugin, ...COOK_FAILED])).toEqual([
    'library-missing',
    3,
  ]);
  expect(await answer([cook[0], tried('libUE4Editor-B.so'), plugin, ...COOK_FAILED])).toEqual([
    'plugin-missing',
    3,
  ]);
});

test.each([
  [undefined, /^(?=.*On UE4: An earlier).*On UE 5\.8: Check/],
  ['ue4', /^(?!.*package targets).*libcarla/],
  ['ue5', /^(?!.*libcarla).*package targets/],
])('a fix suits the engine line %s', async (engine, words) => {
  expect(await said(["ninja: error: loading 'build.ninja': No such file"], { engine })).toMatch(words);
});

test('a leaked pack is mended in the project, not exempted', async () => {
  const lines = [CMAKE, '  Content pack(s) leaked into the base release: Coast', NINJA];
  expect(await said(lines)).toMatch(/^(?!.*LEAK_IGNORE).*CarlaUnreal\.uproject/);
});
