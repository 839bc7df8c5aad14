export { archiveFormatOf, isContainerFile, isLfsPointer, type ArchiveFormat } from '@carla/kit';
export {
  ALL_ENGINE_LINES,
  ENGINE_LINES,
  otherEngineLine,
  type EngineId,
  type EngineLine,
  type Platform,
  type ProjectName,
} from './engine-lines.js';
export {
  indexMapData,
  MAP_DATA,
  MAP_DATA_KINDS,
  mapDataExtensionOf,
  type MapData,
  type MapDataIndex,
  type MapDataKind,
} from './maps/map-data.js';
export { isDeclaredSubLevel, isPlayableMap, mapOfPart } from './maps/playable.js';
export { dataFoldersOf, expectedDataFile, isStaged, stagingLine } from './maps/staging.js';
export { canSwitchMaps, isNestedMap, mapSwitchingNote } from './maps/switching.js';
export {
  ADD_ON_FOLDER,
  ADD_ON_ORIGINALS,
  ADD_ON_RECORD,
  undoesAddOns,
  isAddOnState,
  OLD_STAGING_PREFIX,
  PACKS_FOLDER,
  UNFINISHED_FOLDER,
} from './packages/add-on-state.js';
export { isEnvFile } from './packages/env-file.js';
export { isInBuildTree, isInContentBackup } from './packages/checkout-folders.js';
export {
  findLayout,
  isSourceTree,
  PACK_MANIFEST,
  releaseRootOf,
  type Layout,
  type ListFolder,
} from './packages/layout.js';
export { packagePathOf } from './packages/package-paths.js';
export { isRuntimeFile } from './packages/runtime-files.js';
export { checkUnfinishedImport } from './packages/unfinished-import.js';
export { readUe5Name, tagInName } from './packages/tags.js';
export type { FileVerdict, PieceReader, Pieces } from './map-file.js';
export { createMeshReader, readMesh, type MeshData } from './navigation/read-mesh.js';
export type { KnownCarla, RoadLoader } from './roads/loaders.js';
export { createRoadReader, readRoads, roadsFor, type RoadData } from './roads/read-roads.js';
export { createTrafficReader, judgeTraffic, readTraffic, type TrafficData } from './traffic/read-traffic.js';
export { isBundledLibrary, ROS2_LIBRARY } from './packages/libraries.js';
export { readFbx, type FbxData } from './fbx/read-fbx.js';
export type { SeekableFile } from './fbx/records.js';
export type { FbxMesh, FbxScene, FbxTexture } from './fbx/scene.js';
export { isWalkable, meshRole, skippedWordIn, type MeshRole } from './import/meshes.js';
export { isPlainName, scriptBreakerIn } from './import/names.js';
export {
  isInPropFactory,
  isKnownTag,
  isSpawnableProp,
  PROP_CLASS,
  PROP_CLASS_FIX,
  PROP_TAGS,
  undeclaredMeshNote,
} from './import/props.js';
export { tilePlaceOf, tilesBeyondGap, type TilePlace } from './import/tiles.js';
export { PLATFORMS, pluginLibraryOf, type BuildPlatform } from './platforms.js';
export { CHECKS } from './check-ids.js';
export { isPropCatalogue } from './packages/prop-catalogues.js';
