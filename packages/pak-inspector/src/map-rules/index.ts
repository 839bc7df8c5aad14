export { indexMapData, type MapData, type MapDataIndex } from './map-data.js';
export { isPlayableMap } from './playable.js';
