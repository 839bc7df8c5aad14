import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { explain } from '../src/index.js';
import { answer, banner, COOK_FAILED, explainText, readCase, TOOL_SUCCEEDED } from './helpers.js';

const COOK = banner('COOK COMMAND STARTED');
const DONE = 'Package.sh: Success!';
const unfound = (path) => `LogCook: Warning: Unable to find package for cooking ${path}`;
const unloadable = (n) => `LogCook: Error: Error loading /c/Content/Carla/SM_${n}.uasset!`;
const failure = (count) => `LogInit: Display: Failure - ${count} error(s), 2 warning(s)`;

describe('success lines are not trusted', () => {
  test.each([
    ['archive-failed', [...TOOL_SUCCEEDED, 'CMake Error: Problem creating tar: a.tar.gz'], 6],
    ['python-module-missing', ['py.exe: No module named build', ...TOOL_SUCCEEDED], 1],
    ['package-json-not-found', ['LogTemp: Error: Package json file not found.', 'ZIP created at a.zip'], 1],
    [
      'map-not-cooked',
      ['Running: UE4Editor -run=cook -map=+/Game/A+/Game/B -iterate', unfound('/Game/B'), DONE],
      2,
    ],
    [
      'map-not-cooked',
      ['BuildCookRun -MapsToCook=/Game/A', `${unfound('/Game/A')}. Instigator: x`, ...TOOL_SUCCEEDED],
      2,
    ],
    [
      'map-not-cooked',
      ["Package.sh: Cooking package 'P'...", unfound('/Game/Carla/Maps/Town02/Town02'), DONE],
      2,
    ],
    ['map-not-cooked', [COOK, unfound('/Game/Carla/Maps/Town01_Opt'), ...TOOL_SUCCEEDED], 2],
    [null, [COOK, 'LogBlueprint: Error: Pin is gone', failure(1), 'BUILD SUCCESSFUL', DONE], 2],
    [
      null,
      [
        'a.cpp(3): fatal error C1083: no a.h',
        "error: command 'cl.exe' failed with exit status 2",
        ...TOOL_SUCCEEDED,
      ],
      1,
    ],
  ])('%s in %j', async (cause, lines, line) => {
    expect(await answer(lines)).toEqual([cause, line]);
  });

  test('a known fault after a good build is reported', async () => {
    expect(await answer([DONE, 'ERROR: unable to parse the OpenDRIVE XML string'])).toEqual([
      'opendrive-missing',
      2,
    ]);
  });

  test('the caller can say which maps were asked for', async () => {
    const lines = [unfound('/Game/Harbor/Dock'), DONE];
    expect(await answer(lines)).toBeNull();
    expect(await answer(lines, { maps: ['/Game/Harbor/Dock'] })).toEqual(['map-not-cooked', 1]);
  });

  test('a copy that was retried warns, and fails only under strict', async () => {
    const lines = [
      'Failed to copy /a/x.ucas to /b/x.ucas, deleting, waiting 10s and retrying.',
      ...TOOL_SUCCEEDED,
    ];
    const findings = [{ status: 'pass' }, { status: 'warn' }];
    expect(await explainText(lines)).toMatchObject({ ok: true, diagnosis: null, findings });
    expect((await explainText(lines, { strict: true })).ok).toBe(false);
  });
});

describe('choosing among errors', () => {
  test('an error in a step that passed is not blamed', async () => {
    const early = ['ERROR 404: Not Found.', 'Setup.sh: Success!'];
    expect(await answer([...early, ...TOOL_SUCCEEDED])).toBeNull();
    expect(await answer([...early, 'LogBlueprint: Error: Pin is gone', ...COOK_FAILED])).toEqual([null, 3]);
  });

  test('a full disk is blamed rather than the errors that it set off', async () => {
    const lines = ['tar: Unexpected EOF in archive', 'gzip: stdout: No space left on device', ...COOK_FAILED];
    expect(await answer(lines)).toEqual(['disk-full', 2]);
  });

  test('memory is not blamed for a cook that lived to fail on its own errors', async () => {
    const log = readCase('field/cook-gc-pressure-not-oom.log');
    expect(await answer(log)).toEqual([null, 5]);
    const [low, error] = ['LogMemory: Warning: Nearly out of memory', 'LogBlueprint: Error: Pin is gone'];
    expect(await answer([COOK, low, error, failure(1), ...COOK_FAILED])).toEqual([null, 3]);
    expect(await answer([COOK, low, error, ...COOK_FAILED])).toEqual(['out-of-memory', 2]);
    const collector = log.split('\n')[2];
    expect(await answer([COOK, collector, 'Assertion failed: Mesh', ...COOK_FAILED])).toEqual([null, 3]);
  });

  test('an unknown error is quoted, and its repeats are counted without the closing summary', async () => {
    const errors = [1, 2, 3].map((n) => `LogBlueprint: Error: /Game/BP_${n} has no pin`);
    const recap = errors.map((line) => `LogInit: Display: ${line}`);
    const { diagnosis } = await explainText([
      COOK,
      ...errors,
      'LogNet: Error: other',
      ...recap,
      ...COOK_FAILED,
    ]);
    expect(diagnosis).toMatchObject({ cause: null, line: 2, occurrences: 3 });
    expect(diagnosis.summary).toContain(errors[0]);
  });

  test('a crash in the cook points past the banner of its stack', async () => {
    const lines = [
      COOK,
      ...['begin: stack for UAT', '=== Critical error: ===', '', 'Assertion failed: Mesh [File:a.cpp]'].map(
        (text) => `ProcessResult.StdOut:   LogWindows: Error: ${text}`,
      ),
      'Signal 11 caught.',
      ...COOK_FAILED,
    ];
    expect(await answer(lines)).toEqual([null, 5]);
  });

  test('a bare signal 11 names no cause', async () => {
    const crash = ['LogInit: Display: Running engine for game: CarlaUE4', 'Signal 11 caught.'];
    expect(await answer(crash)).toEqual([null, 2]);
    expect(await answer([...crash, ...COOK_FAILED])).toEqual([null, 2]);
  });

  test("a script's last complaint is blamed when there is no error line", async () => {
    const lines = [
      "rm: cannot remove 'a': No such file or directory",
      'x',
      "cp: cannot stat 'b': No such file or directory",
    ];
    expect(await answer([...lines, COOK_FAILED[3]])).toEqual([null, 3]);
  });

  test('missing assets mean other content only when there are many', async () => {
    const many = Array.from({ length: 40 }, (_, n) => unloadable(n));
    const stray = 'LogNet: Error: other';
    expect(await answer([stray, ...many, failure(41), ...COOK_FAILED])).toEqual(['content-mismatch', 2]);
    expect(await answer([unloadable(1), failure(1), ...COOK_FAILED])).toEqual([null, 1]);
    expect(await answer([...many.map(() => stray), unloadable(1), failure(41)])).toEqual([null, 1]);
  });

  test('only the last of several runs is judged', async () => {
    const report = await explainText([readCase('disk-full.log'), readCase('success-ue4-release.log')]);
    expect(report).toMatchObject({ diagnosis: null, notes: [expect.stringContaining('several runs')] });
  });

  test.each([
    ['between words', 'ERROR: System.IO.IOException: There is not enough\r\n   space on the disk.'],
    ['inside a word', 'cp: /very/long/path: No space le\nft on device'],
  ])('a line wrapped %s is recognised', async (_, text) => {
    expect(await answer([text, ...COOK_FAILED])).toEqual(['disk-full', 1]);
  });
});

describe('logs without an end', () => {
  const hung = [
    COOK,
    TOOL_SUCCEEDED[0],
    'LogContentStreaming: Display: There are 1 unreleased StreamingManagers',
  ];

  test('an editor that hangs after a good cook is recognised, even once it was killed', async () => {
    const killed = 'CommandletException: Editor terminated with exit code 137 (signal 9) while running Cook';
    expect(await answer(hung)).toEqual(['editor-hang', 3]);
    expect(await answer([...hung, 'make: *** [package] Terminated'])).toEqual(['editor-hang', 3]);
    expect(await answer([...hung, killed, ...COOK_FAILED])).toEqual(['editor-hang', 3]);
    expect(await answer([...hung, ...TOOL_SUCCEEDED.slice(1)])).toBeNull();
    expect(await answer([...hung, TOOL_SUCCEEDED[1], killed, ...COOK_FAILED])).toEqual(['out-of-memory', 5]);
  });

  test('reading from Zen is blamed only as the last words', async () => {
    expect(await answer([COOK, 'Reading oplog from Zen...'])).toEqual(['zen-stall', 2]);
    expect(await answer([COOK, 'Reading oplog from Zen...', ...TOOL_SUCCEEDED])).toBeNull();
  });

  test.each([
    [
      [
        COOK,
        "LogLinker: Warning: Can't find file",
        'LogCook: Display: Cooked packages 1 Packages Remain 9 Total 10',
      ],
    ],
    [[...TOOL_SUCCEEDED, 'Package.sh: Packaging CARLA release.']],
    [[...TOOL_SUCCEEDED, banner('COMPRESSING PACKAGE STARTED'), 'Carla/a']],
    [['Setup.sh: Success!']],
  ])('%j just stops', async (lines) => {
    const { verdict, diagnosis } = await explainText(lines);
    expect(verdict).toBe('unproven');
    expect((await explainText(lines, { failed: true })).verdict).toBe('failed');
    expect(diagnosis).toMatchObject({ cause: null, line: null });
    expect(diagnosis.summary).toContain(`stops at line ${lines.length}`);
  });

  test.each([
    ['', 'empty'],
    ['\uFEFF\r\n', 'empty'],
    ['Dear diary\n', 'neither an error nor'],
  ])('%j is no good build', async (text, words) => {
    const { verdict, diagnosis } = await explainText(text);
    expect(verdict).toBe('unproven');
    expect(diagnosis.summary).toContain(words);
  });

  test.each(['field/docker-parse-options.log', 'more/server-banner-only.log'])(
    '%s shows no error, and is unproven',
    async (name) => {
      expect(await explainText(readCase(name))).toMatchObject({
        verdict: 'unproven',
        diagnosis: { cause: null, inconclusive: true },
      });
    },
  );

  test('closing lines alone still show a failure', async () => {
    expect((await explainText(COOK_FAILED)).verdict).toBe('failed');
  });
});

describe('inputs', () => {
  const log = readCase('disk-full.log');

  test('a path is read, and named in the finding', async () => {
    const path = fileURLToPath(new URL('cases/disk-full.log', import.meta.url));
    expect((await explain(path)).findings).toMatchObject([
      { path, message: expect.stringMatching(/^Line 17: /) },
    ]);
    await expect(explain(`${path}.absent`)).rejects.toMatchObject({ code: 'not-found' });
  });

  test.each([
    ['gzip', gzipSync(log)],
    ['UTF-16', Buffer.from(log, 'utf16le')],
    ['zeros', Buffer.alloc(5000)],
  ])('%s is refused as no text', async (_, bytes) => {
    await expect(explainText(bytes)).rejects.toMatchObject({ code: 'unknown-input' });
  });

  test('a block of NULs left by a crash does not make a log binary', async () => {
    expect(await answer(log + '\0'.repeat(4096))).toEqual(['disk-full', 17]);
  });

  test('a stream that has gone quiet can be cancelled', async () => {
    const controller = new AbortController();
    const pending = explain(new PassThrough(), { signal: controller.signal });
    controller.abort();
    await expect(pending).rejects.toMatchObject({ code: 'cancelled' });
  });
});
