import { sha256Digester, type Digester } from '../io/digest.js';
import { bootSettings } from './boot.js';
import { serverBinaries, symbolFiles } from './contents/binary.js';
import { MAP_FILE_DIGESTERS } from './contents/map-files.js';
import { shaderMarks } from './contents/materials.js';
import { lfsPointers } from './contents/pointers.js';
import { propCatalogues } from './contents/props.js';
import { moduleSwitches } from './contents/ros2.js';
import { ASSET_DIGESTERS } from './cooked-assets.js';
import { soundFiles } from './file-faults.js';

type Digesters = readonly Digester<unknown>[];

/** The digesters for a base package, which may hold the data files of an add-on's map. */
export const BASE_DIGESTERS: Digesters = MAP_FILE_DIGESTERS;

/**
 * The digesters to open an add-on with. Its archive then need not be inflated again to judge the add-on or the release.
 */
export const ADD_ON_DIGESTERS: Digesters = [
  ...BASE_DIGESTERS,
  ...ASSET_DIGESTERS,
  lfsPointers,
  shaderMarks,
  bootSettings,
  soundFiles,
  propCatalogues,
];

/** What a package's summary is read with, when it is not inspected. */
export const SUMMARY_DIGESTERS: Digesters = [
  ...MAP_FILE_DIGESTERS,
  serverBinaries,
  moduleSwitches,
  propCatalogues,
];

const packSideFiles = sha256Digester((path) => /\.(?:pak|utoc|uplugin|json|xodr|bin)$/i.test(path));
const bulkFiles = sha256Digester((path) => /\.ucas$/i.test(path));

/** The digesters to run while an archive is read, for an inspection with these options. */
export function digestersFor(options: { depth?: string; base?: string; expectRos2?: boolean }): Digesters {
  const { depth = 'full', base, expectRos2 } = options;
  return [
    ...BASE_DIGESTERS,
    ...ASSET_DIGESTERS,
    lfsPointers,
    bootSettings,
    serverBinaries,
    soundFiles,
    moduleSwitches,
    propCatalogues,
    ...(base === undefined ? [] : [shaderMarks]),
    ...(expectRos2 ? [symbolFiles] : []),
    ...(depth === 'quick' ? [] : [packSideFiles]),
    ...(depth === 'full' ? [bulkFiles] : []),
  ];
}
