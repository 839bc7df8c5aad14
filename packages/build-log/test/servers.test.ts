import { expect, test } from 'vitest';
import { diagnoseServer } from '../src/diagnose-server.js';
import { answer, explainText } from './helpers.js';

const BANNER = ['4.26.2-0+++UE4+Release-4.26 522 0', 'Disabling core dumps.'];
const UP = 'LogLoad: Took 18.5 seconds to LoadMap(/Game/Carla/Maps/Town01)';
const STRAY = "LogStreaming: Error: Couldn't find file for package /Game/A requested by async loading code.";
const EXIT = 'FUnixPlatformMisc::RequestExit';
const SIGNAL = 'Signal 11 caught.';
const LOST = 'LogVulkanRHI: Error: vkQueuePresent failed, VkResult=-4';
const REPORTER = [
  'CrashReportCoreLog: All uploads done',
  'LogCore: Engine exit requested (reason: CrashReportClientApp RequestExit)',
  EXIT,
  'LogExit: Exiting.',
];
const RERAISED = 'Engine crash handling finished; re-raising signal 11 for the default handler. Good bye.';
const frame = (place) => `LogCore: Error: [Callstack] 0x00007f0000000010 CarlaUE4!${place}() []`;

test.each([
  ['errors that it lived through', [STRAY, LOST, UP, STRAY], null],
  [
    'an optional library',
    ['LogCore: Warning: dlopen failed: liba.so: cannot open shared object file', UP],
    null,
  ],
  ['a crash after it was told to exit', [UP, 'Received signal 15', SIGNAL, frame('Vulkan')], null],
  ['a crash, rather than the errors before it', [STRAY, UP, SIGNAL, EXIT], [null, 5]],
  ["the crash reporter's words", [UP, 'Caught signal 11 Segmentation fault'], [null, 4]],
  ['a lost device that it did not survive', [UP, LOST, SIGNAL], ['gpu-failure', 4]],
  ['a crash in the driver', [UP, SIGNAL, frame('FVulkanQueue::Submit')], ['gpu-failure', 5]],
  ['a crash elsewhere', [frame('FVulkanDevice'), UP, SIGNAL, frame('AActor::Tick')], [null, 5]],
  [
    'a map without roads',
    [UP, "LogTemp: Error: Failed to find OpenDrive file for map 'A'"],
    ['opendrive-missing', 4],
  ],
  ['an exit of its own, with an error', [EXIT, 'Exiting abnormally (error code: 1)'], [null, null]],
  ['a second start that crashed', [UP, EXIT, ...BANNER, SIGNAL], [null, 7]],
  ['a second start that did not', [SIGNAL, ...BANNER, UP], null],
  ["a crash after the crash reporter's exit", [UP, ...REPORTER, SIGNAL], [null, 8]],
  ['only the end of a crash after it', [...REPORTER, RERAISED], [null, 7]],
  ['a request that turns out to be the reporter’s', [UP, EXIT, REPORTER[1], SIGNAL], [null, 6]],
  ['a crash after a request that it outlived', [EXIT, UP, SIGNAL], [null, 5]],
  [
    "a crash before the reporter's banner",
    [UP, LOST, SIGNAL, ...BANNER, ...REPORTER, RERAISED],
    ['gpu-failure', 4],
  ],
  ['a second start that came up despite a report', [SIGNAL, ...BANNER, ...REPORTER, UP], null],
  ['a report, and a crash after SIGTERM', [UP, ...REPORTER, 'Received signal 15', SIGNAL], null],
  ['a report of the crash on its way out', [UP, EXIT, SIGNAL, ...REPORTER, RERAISED], null],
  ['a kill', [UP, './CarlaUE4.sh: line 5: 71 Killed   "$ROOT/CarlaUE4"'], ['out-of-memory', 4]],
])("a server's log with %s", async (_, lines, expected) => {
  expect(await answer([...BANNER, ...lines])).toEqual(expected);
});

test.each([
  ['Killed', /smaller map/],
  ['Refusing to run with the root privileges.', /^Run it as/],
  [
    'a: error while loading shared libraries: libSDL2-2.0.so.0: cannot open shared object file',
    /libsdl2-2\.0-0\./,
  ],
  [
    'a: error while loading shared libraries: libChronoEngine.so: cannot open shared object',
    /^No system package/,
  ],
])('a server that says "%s" gets advice for a server', async (line, fix) => {
  expect((await explainText([...BANNER, line])).diagnosis.fix).toMatch(fix);
});

test.each([
  ['', undefined],
  [BANNER.join('\n'), undefined],
  [STRAY, undefined],
  [`\0\x01\x02\n${SIGNAL}`, { cause: null, line: 2 }],
  ['Killed', { cause: 'out-of-memory', summary: expect.stringContaining('server') }],
])('run is told of %j only what is a cause or a crash', (output, expected) => {
  expect(diagnoseServer(output, 'ue4')).toEqual(expected && expect.objectContaining(expected));
});

test('a bare Vulkan result for its own memory is told from a driver fault', async () => {
  const { diagnosis } = await explainText([...BANNER, 'Result failed, VkResult=-2', SIGNAL]);
  expect(diagnosis.summary).toMatch(/^The GPU ran out of its own memory/);
});
