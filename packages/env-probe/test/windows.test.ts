import { expect, test } from 'vitest';
import { batchBreakerIn, checkWindows } from '../src/windows/checks.js';

const X64 = { host: 'x64', target: 'x64', version: '17.0', compiler: 'C:\\VS\\cl.exe' };
const make = (banner) => ({ make: { path: 'C:\\bin\\make.exe', banner } });
const MACHINE = {
  prompt: X64,
  studios: ['17.9.34728.123'],
  sdks: ['10.0.22621.0'],
  sdkOfEngine: undefined,
  ...make('GNU Make 3.81\r\nThis program built for i386-pc-mingw32'),
  shell: undefined,
  sevenZip: { path: 'C:\\Program Files\\7-Zip\\7z.exe', isThere: true },
  mayLink: true,
  longestAsset: 'Carla/Static/SM_Bench.uasset',
};
const NEEDS = {
  studios: [17],
  isFirstBuild: true,
  make: true,
  sevenZip: true,
  links: true,
  cookedContent: 'C:\\c',
  cookedMaps: ['/Game/Town01'],
};
const BUILT = { isFirstBuild: false };
const NO_ZIP = { sevenZip: { path: 'C:\\7z.exe', isThere: false } };
const X86 = { prompt: { ...X64, target: 'x86' } };
const assetOf = (cookedLength) => ({ longestAsset: 'a'.repeat(cookedLength - 'C:\\c\\'.length) });

test.each([
  ['a ready machine', {}, {}, []],
  ['an ordinary prompt', { prompt: {} }, {}, ['warn native-tools']],
  [
    'a prompt whose PATH lost the compiler',
    { prompt: { ...X64, compiler: undefined } },
    {},
    ['warn native-tools'],
  ],
  ['the x86 prompt on a first build', X86, {}, ['fail native-tools']],
  ['the x86 prompt on a later build', X86, BUILT, ['warn native-tools']],
  ['the cross prompt', { prompt: { ...X64, host: 'x86' } }, {}, ['warn native-tools']],
  ['Visual Studio without C++', { prompt: {}, studios: [] }, {}, ['warn native-tools', 'fail visual-studio']],
  ['no vswhere', { prompt: {}, studios: undefined }, {}, ['warn native-tools', 'warn visual-studio']],
  ['a prompt of tools that vswhere does not know', { studios: [] }, {}, []],
  ['the prompt of another version', { prompt: { ...X64, version: '16.0' } }, {}, ['warn visual-studio']],
  ['no SDK', { sdks: [] }, {}, ['warn windows-sdk']],
  ["another SDK than the engine's", { sdkOfEngine: '10.0.18362.0' }, {}, ['warn windows-sdk']],
  ["the engine's SDK", { sdkOfEngine: '10.0.22621.0' }, {}, []],
  ["MSYS's make", make('GNU Make 3.81\nThis program built for i686-pc-msys'), {}, ['fail make']],
  ["Cygwin's make", make('GNU Make 4.4\nBuilt for x86_64-pc-cygwin'), {}, ['fail make']],
  ['a make without its libraries', make(''), {}, ['fail make']],
  ['a newer native make', make('GNU Make 4.4.1\nBuilt for Windows32'), {}, []],
  ['no make, which another check reports', { make: undefined }, {}, []],
  ["Git's shell", { shell: 'C:\\Git\\bin\\sh.exe' }, {}, ['warn make']],
  ['no 7-Zip', NO_ZIP, {}, ['warn seven-zip']],
  ['no right to link on a first build', { mayLink: false }, {}, ['fail symbolic-links']],
  ['no right to link on a later build', { mayLink: false }, BUILT, ['warn symbolic-links']],
  ['a link that could not be tried', { mayLink: undefined }, {}, ['warn symbolic-links']],
  [
    'faults in what the build does not use',
    { ...make(''), ...NO_ZIP, mayLink: false },
    { make: false, sevenZip: false, links: false },
    [],
  ],
  ['a cooked path of 259 characters', assetOf(259), {}, []],
  ['a cooked path of 260 characters', assetOf(260), {}, ['warn path-length']],
  ['a map with too long a path', {}, { cookedMaps: [`/Game/${'a'.repeat(250)}`] }, ['fail path-length']],
])('%s', (_, machine, needs, expected) => {
  const problems = checkWindows({ ...MACHINE, ...machine }, { ...NEEDS, ...needs }).filter(
    ({ status }) => status !== 'pass',
  );
  expect(problems.map(({ status, id }) => `${status} ${id}`)).toEqual(expected);
});

test.each([
  ['C:\\carla-0.9_x', undefined],
  ['C:\\wow!', '"!"'],
  ['C:\\100%', '"%"'],
  ['C:\\a^b', '"^"'],
])('%s breaks a batch file with %s', (path, character) => expect(batchBreakerIn(path)).toBe(character));
