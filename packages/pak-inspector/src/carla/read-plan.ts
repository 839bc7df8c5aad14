import type { Depth } from '@carla/report';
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

const PACK_SIDE_FILE = /\.(?:pak|utoc|uplugin|json|xodr|bin)$/i;
const BULK_FILE = /\.ucas$/i;
// These are most of a UE5 release. No pack's manifest lists them, so only a receipt asks for their SHA-256.
const RELEASE_DATA = /(?:^|\/)CarlaUnreal\/Content\/Paks\/[^/]+\.(?:pak|ucas)$/i;

/** What decides which digesters an inspection needs. */
interface Inspection {
  depth: Depth;
  hasReceipt: boolean;
  base?: string;
  expectRos2?: boolean;
}

/** The digesters to run while an archive is read. */
export function digestersFor({ depth, hasReceipt, base, expectRos2 }: Inspection): Digesters {
  const hashesOf = (kind: RegExp): Digester<string> =>
    sha256Digester((path) => kind.test(path) && (hasReceipt || !RELEASE_DATA.test(path)));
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
    ...(depth === 'quick' ? [] : [hashesOf(PACK_SIDE_FILE)]),
    ...(depth === 'full' ? [hashesOf(BULK_FILE)] : []),
  ];
}
