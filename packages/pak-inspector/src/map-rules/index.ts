export { indexMapData, isPlayableMap, type MapData, type MapDataIndex } from '@carla/rules';
