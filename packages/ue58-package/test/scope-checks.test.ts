import { expect, test } from 'vitest';
import { checkScopeData, checkScopeEntries, scopeNotes } from '../src/checks/scope.js';
import { missingLines } from '@carla/build-runner';
import { expectFindings, MAPS, scoped, SECTION, staging } from './support.js';

const cached = (scope) => ({ cache: { CARLA_MAPS_TO_COOK: scope } });
const TOWN12 = cached(`${MAPS}/Town12/Town12`);
const TOWN15 = `${MAPS}/Town15/Town15`;
const NO_TOWN15 = /^pass town15: Town15 is not/;

test.each([
  [{}, {}, [/^pass cook-scope: 1 map from the CMake cache/]],
  [{}, { maps: ['town12'] }, [/^pass cook-scope: 2 maps from the `maps` option/]],
  [cached('/Carla/Maps/OfThePlugin'), {}, [/^pass cook-scope/]],
  [cached(''), {}, [/^fail cook-scope: No map would be cooked/]],
  [cached(`${MAPS}/Town_C;${MAPS}/OpenDriveMap`), {}, [/^fail cook-scope: .*";"/]],
  [cached('Content/Carla/Maps/Town_C.umap'), {}, [/^fail cook-scope: .*file path/]],
  [cached('Town_C'), {}, [/^fail cook-scope: .*bare name/]],
  [cached(`${MAPS}/Town12`), {}, [/^fail cook-scope: .*does not exist/]],
  [{}, { maps: ['Town_D'] }, [/^fail cook-scope: There is no map Town_D/]],
])('cook-scope: %j with %j', (changes, options, patterns) => {
  expectFindings(checkScopeEntries(...scoped(changes, options)), [...patterns, NO_TOWN15]);
});

test.each([
  ['0.10.0', cached(`${TOWN15}+/Game/Port/Harbor`), /^fail town15: .*--maps \/Game\/Port\/Harbor /],
  ['1.0', cached(TOWN15), /^pass town15: Town15 cooks/],
  [undefined, cached(TOWN15), /^skip town15/],
  ['0.10.0', cached(`${TOWN15}+${MAPS}/OpenDriveMap`), /^fail town15: .*0.10.0 Leave .*--maps Town10HD_Opt /],
  ['0.10.0', cached(`${TOWN15}+${MAPS}/Town_C+${MAPS}/OpenDriveMap`), /^fail .*--maps Town_C,OpenDriveMap /],
  [
    '0.10.0',
    { ...cached(''), inis: { default: `${SECTION}\n+MapsToCook=(FilePath="${TOWN15}")` } },
    /^fail town15: .*an empty scope cooks it/,
  ],
])('town15: CARLA %s with %j', (version, changes, pattern) => {
  expectFindings(checkScopeEntries(...scoped({ ...changes, checkout: { version } })), [/^pass/, pattern]);
});

const STAGED = /^pass road-staging/;
const withTown12 = (checkout) => ({ ...TOWN12, checkout: { generatesStaging: true, ...checkout } });

test.each([
  [{}, {}, [STAGED]],
  [TOWN12, {}, [/^fail road-staging: Town12 .*"carla-package scope --fix"/, /^pass ofpa-mount/]],
  [{}, { maps: ['Town12'] }, [/^fail .*scope --maps Town12,OpenDriveMap --fix"/, /^pass ofpa-mount/]],
  [withTown12({}), {}, [STAGED, /^pass ofpa-mount/]],
  [withTown12({ mountsExternalActors: false }), {}, [STAGED, /^warn ofpa-mount: .*Town12/]],
  [withTown12({ mountsExternalActors: undefined }), {}, [STAGED, /^skip ofpa-mount/]],
  [{ inis: { default: staging('Carla/Maps') } }, {}, [STAGED, /^fail post-process: .*Default.json/]],
  [{ content: { profiles: [] } }, {}, [STAGED, /^warn post-process: .*no profile/]],
])('the data of the scope: %j with %j', (changes, options, patterns) => {
  expectFindings(checkScopeData(...scoped(changes, options), []), patterns);
});

test.each([
  ['roads', 'pass', [STAGED]],
  ['roads', 'fail', [/^fail road-staging: OpenDrive\/Town_C is odd/]],
  ['roads', 'warn', [/^warn road-staging/]],
  ['navigation', 'fail', [STAGED, /^warn map-navigation/]],
])('a %s file whose verdict is %s', (kind, status, patterns) => {
  const files = [
    { name: 'Town_C', [kind]: { path: '/OpenDrive/Town_C', status, problem: 'is odd', fix: 'Mend it.' } },
  ];
  expectFindings(checkScopeData(...scoped({}), files), patterns);
});

test.each([
  [{}, { maps: ['Town12'] }, []],
  [cached(''), {}, []],
  [{}, {}, [/^OpenDriveMap is not in the scope/]],
  [{ checkout: { findsMapsInRegistry: undefined } }, { maps: ['Town12'] }, []],
  [{ checkout: { findsMapsInRegistry: false } }, { maps: ['Town12', 'Town_C'] }, [/the nested Town12\. /]],
])('notes: %j with %j', (changes, options, patterns) => {
  expect(scopeNotes(...scoped(changes, options))).toEqual(
    patterns.map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a staging line in another letter case is taken out before the right one is added', () => {
  const inis = { default: staging('Carla/Maps/Opendrive', 'Carla/Config') };
  const lines = missingLines(scoped({ inis })[1]);
  expect(lines).toEqual([
    '-DirectoriesToAlwaysStageAsUFS=(Path="Carla/Maps/Opendrive")',
    '+DirectoriesToAlwaysStageAsUFS=(Path="Carla/Maps/OpenDrive")',
  ]);
  const mended = scoped({ inis: { default: [inis.default, ...lines].join('\n') } });
  expectFindings(checkScopeData(...mended, []), [STAGED]);
});
