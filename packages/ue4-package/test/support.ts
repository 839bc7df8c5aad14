import { toRequest } from '../src/build/request.js';
import { layoutOf } from '../src/layout.js';

const GIB = 1024 ** 3;

export const PYTHON = {
  name: 'python3',
  path: '/env/bin/python3',
  version: '3.10.12',
  missingModules: [],
  numpy: '1.26.4',
  hasHeaders: true,
  lacksBoost: false,
};
export const TOWN = {
  name: 'Town01',
  path: '/Game/Carla/Maps/Town01',
  exists: true,
  playable: true,
  roads: 'staged',
  navigation: 'staged',
  traffic: 'staged',
  unstagedFolders: [],
};

/** A current checkout on which every check passes. */
const SOUND = {
  layout: layoutOf('/carla'),
  scripts: {
    tagsByDescribe: false,
    appendsLonePackages: true,
    mergesStaging: true,
    cooksTaggedMaterials: true,
    packageOptions: undefined,
    unknownModules: [],
    middleware: ['fast-dds'],
    extras: [],
    deadAddresses: { setup: [], update: [] },
  },
  toolchain: {
    programs: ['make'],
    engineCompilers: [],
    boostVersion: '1.84.0',
    wheelModules: ['build'],
    compilesClient: false,
    pythonRange: {},
  },
  missing: { scripts: [], extras: [] },
  tag: { tag: 'v1' },
  engine: { path: '/engine', present: true, version: { major: 4, minor: 26 }, missingPrograms: [] },
  unmetEngineNeeds: [],
  machine: {
    userId: 1000,
    unwritable: [],
    disk: { path: '/carla/Dist', freeBytes: 30 * GIB, freeInodes: Infinity },
    memory: { total: 16 * GIB, available: GIB },
  },
  programs: { make: '/usr/bin/make' },
  activation: { env: {}, programFolders: [] },
  pythons: [PYTHON],
  modules: { enabled: [], unbuiltMiddleware: [], pluginHasRos2: undefined, hasIntermediates: false },
  content: {
    folder: '/carla/Unreal/CarlaUE4/Content',
    maps: [TOWN.path],
    mapData: [],
    definitions: [],
    profiles: [],
    links: [],
  },
  releaseMaps: [TOWN],
  releaseFiles: [],
  pluginMaps: [],
  lfsPointers: [],
  contentVersion: { installed: 'a', wanted: 'a' },
  definitions: [],
  distNames: [],
};

/** The arguments of a check: sound facts with `change` merged in one level deep, and the request for `options`. */
export function given(change = {}, options = {}) {
  const merged = Object.entries(change).map(([key, value]) => [
    key,
    value?.constructor === Object ? { ...SOUND[key], ...value } : value,
  ]);
  return [{ ...SOUND, ...Object.fromEntries(merged) }, toRequest(options)];
}

/** One line for each finding that is no pass. */
export const problemLines = (findings) =>
  findings
    .filter(({ status }) => status !== 'pass')
    .map(
      ({ status, id, subject, message, fix }) =>
        `${status} ${id}${subject ? `:${subject}` : ''} ${message} ${fix}`,
    );
