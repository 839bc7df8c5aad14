/** The format numbers that a file was saved with. All but `legacy` are 0 or null in an unversioned cook. */
export interface AssetVersion {
  /** Counts down: -7 is the last of UE4, -9 that of 5.6 to 5.8. */
  legacy: number;
  ue4: number;
  /** 0 for a file that UE4 saved. */
  ue5: number;
  /** The custom version that tells 4.26 from 4.27, and 5.7 from 5.8. Not every file lists it. */
  fortniteMain: number | null;
}

/** The two numbers that decide which fields a header has. */
export type Layout = Pick<AssetVersion, 'ue4' | 'ue5'>;

export const OLDEST = { legacy: -3, ue4: 397 } as const;
export const NEWEST = { legacy: -9, ue4: 522, ue5: 1018 } as const;

/** The UE4 version from which each field is there. */
export const UE4 = {
  compatibleEngine: 444,
  gatherableText: 459,
  isAsset: 485,
  nameHashes: 504,
  preloadDependencies: 507,
  exportTemplate: 508,
  searchableNames: 510,
  wideExportSizes: 511,
  softReferenceNames: 514,
  localizationId: 516,
  persistentGuid: 518,
  importPackage: 520,
  dependencyBits: 521,
} as const;

/** The UE5 version from which each field is there, or is gone. */
export const UE5 = {
  namesFromExports: 1001,
  payloadOffset: 1002,
  optionalResources: 1003,
  noExportGuid: 1005,
  inheritedInstance: 1006,
  softObjectPaths: 1008,
  dataResources: 1009,
  scriptOffsets: 1010,
  metadataOffset: 1014,
  cells: 1015,
  savedHash: 1016,
  typeHierarchies: 1018,
} as const;

/** What an unversioned cook may be, likeliest first. Only one of them passes the self-checks. */
export function unversionedLayouts(legacy: number): Layout[] {
  if (legacy > -7) return [];
  const candidates = legacy === -7 ? [0] : legacy === -8 ? [1013, 1009, 1008, 1004] : [1018, 1017];
  return candidates.map((ue5) => ({ ue4: NEWEST.ue4, ue5 }));
}

/** The highest numbers that each engine writes, oldest first. */
const ENGINES: readonly (AssetVersion & { name: string; fortniteMain: number })[] = [
  { name: '4.25', legacy: -7, ue4: 518, ue5: 0, fortniteMain: 31 },
  { name: '4.26', legacy: -7, ue4: 522, ue5: 0, fortniteMain: 43 },
  { name: '4.27', legacy: -7, ue4: 522, ue5: 0, fortniteMain: 47 },
  { name: '5.0', legacy: -8, ue4: 522, ue5: 1004, fortniteMain: 59 },
  { name: '5.3', legacy: -8, ue4: 522, ue5: 1009, fortniteMain: 111 },
  { name: '5.4', legacy: -8, ue4: 522, ue5: 1012, fortniteMain: 134 },
  { name: '5.5', legacy: -8, ue4: 522, ue5: 1013, fortniteMain: 170 },
  { name: '5.6', legacy: -9, ue4: 522, ue5: 1017, fortniteMain: 207 },
  { name: '5.7', legacy: -9, ue4: 522, ue5: 1018, fortniteMain: 225 },
  { name: '5.8', legacy: -9, ue4: 522, ue5: 1018, fortniteMain: 268 },
];

/**
 * Whether an engine such as `4.26` would refuse a file as saved by a later one. Undefined when its numbers
 * are not known. The engine version that a header names is no help: most of CARLA's assets say 0.0.0.
 */
export function isNewerThanEngine(version: AssetVersion, engine: string): boolean | undefined {
  const highest = ENGINES.find(({ name }) => name === engine);
  if (highest === undefined) return undefined;
  return (
    version.legacy < highest.legacy ||
    version.ue4 > highest.ue4 ||
    version.ue5 > highest.ue5 ||
    (version.fortniteMain ?? 0) > highest.fortniteMain
  );
}
