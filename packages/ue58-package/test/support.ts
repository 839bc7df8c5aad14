import { expect } from 'vitest';
import { effectiveScope } from '../src/scope/effective-scope.js';

export const MAPS = '/Game/Carla/Maps';
export const SECTION = '[/Script/UnrealEd.ProjectPackagingSettings]';
export const staging = (...folders) =>
  [SECTION, ...folders.map((folder) => `+DirectoriesToAlwaysStageAsUFS=(Path="${folder}")`)].join('\n');

/** The facts of a sound, configured CARLA 1.0 checkout, with changes to any of their parts. */
export function factsWith({
  checkout,
  tree,
  cache = {},
  content,
  inis,
  sources,
  wheel,
  plugin,
  ...rest
} = {}) {
  return {
    platform: 'Linux',
    checkout: {
      root: '/carla',
      project: '/carla/Unreal/CarlaUnreal',
      flavour: '5.8',
      version: '1.0',
      presets: { minimumCmake: '3.27.2', usable: [] },
      minimumCmake: '3.23.0',
      generatesStaging: false,
      replacesOldPackage: true,
      mountsExternalActors: true,
      findsMapsInRegistry: true,
      rebuildsOnOptionChange: true,
      stagesContainers: true,
      ...checkout,
    },
    tree: {
      folder: '/carla/Build/Release',
      preset: 'Release',
      cache: new Map(Object.entries({ CARLA_MAPS_TO_COOK: `${MAPS}/Town_C`, ...cache })),
      generated: true,
      handedOver: {},
      alternatives: [],
      ...tree,
    },
    sources: {
      inertSettings: {},
      engineNeeds: [],
      dlssFiles: [],
      wheel: { required: true, usesBuildModule: true, needsHeaders: true, pythons: {}, ...wheel },
      ...sources,
    },
    plugin: { foreignLinks: [], ...plugin },
    engine: { path: '/engine', present: true, version: { major: 5, minor: 8 }, missingPrograms: [] },
    content: {
      folder: '/carla/Content',
      maps: [
        ...['OpenDriveMap', 'Town12/Town12', 'Town15/Town15', 'Town_C'].map((name) => `${MAPS}/${name}`),
        '/Game/Port/Harbor',
      ],
      mapData: ['OpenDrive/Town_C', 'Town12/OpenDrive/Town12', 'Town15/OpenDrive/Town15'].map(
        (name) => `Carla/Maps/${name}.xodr`,
      ),
      profiles: ['Carla/Config/PostProcess/Default.json'],
      ...content,
    },
    inis: { default: staging('Carla/Maps/OpenDrive', 'Carla/Config'), platform: '', ...inis },
    ...rest,
  };
}

export function scoped(changes, options = {}) {
  const facts = factsWith(changes);
  return [facts, effectiveScope(facts, options)];
}

/** One line for each finding, as `fail id: message fix`. */
const said = (findings) =>
  [findings ?? []].flat().map(({ status, id, message, fix = '' }) => `${status} ${id}: ${message} ${fix}`);

/** Holds findings to patterns, one for one. */
export function expectFindings(findings, patterns) {
  expect(said(findings)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}
