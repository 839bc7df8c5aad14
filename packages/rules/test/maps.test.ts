import { expect, it } from 'vitest';
import { indexMapData, isPlayableMap, mapOfPart } from '../src/index.js';

it.each([
  ['/Game/Carla/Maps/Town01', false, true],
  ['/Game/Carla/Maps/Town12/Town12', false, true],
  ['/Game/Carla/Maps/Twins/Eixample/Eixample', false, true],
  ['/Game/Park/Levels/Campus', false, false],
  ['/Game/Park/Levels/Campus', true, true],
  ['/Game/Carla/Maps/Town15/Town15_Buildings', false, false],
  ['/Game/Carla/Maps/OpenDriveMap', true, false],
  ['/Game/Carla/Maps/TestMaps/EmptyMap', true, false],
  ['/Game/Carla/Maps/BaseMap/BaseMap', false, false],
  ['/Game/Carla/Maps/BaseLargeMap/BaseLargeMap', false, false],
  ['/Game/Carla/Maps/Sublevels/Town01_Opt/T01_Layout', true, false],
  ['/Game/Carla/Maps/BaseMap', false, false],
  ['/Game/Carla/Maps/BaseMapTown', false, true],
  ['/Game/Park/Maps/Campus_Sublevel', false, false],
  ['/Game/Park/Maps/Big_Tile_0_1', true, false],
  ['/Game/Carla/Maps/Town12/Town12/_Generated_/Cell', false, false],
  ['/Carla/Maps/Annotation', true, false],
  ['/Engine/Maps/Entry', false, false],
])('%s, requested: %s, is playable: %s', (path, requested, playable) => {
  expect(isPlayableMap(path, requested)).toBe(playable);
});

it.each([
  ['Carla/Maps/Town01', 'Carla/Maps/OpenDrive/Town01.xodr', true],
  ['Carla/Maps/Town01', 'carla/maps/opendrive/old/TOWN01.XODR', true],
  ['Carla/Maps/Town01', 'Carla/Maps/OpenDrive/Town01_Opt.xodr', false],
  ['Carla/Maps/Town01', 'Carla/Maps/Town01.xodr', false],
  ['Carla/Maps/Town12/Town12', 'Carla/Maps/Town12/OpenDrive/Anything.xodr', true],
  ['Carla/Maps/Town12/Town12', 'Carla/Maps/OpenDrive/Town12.xodr', false],
  ['Park/Nav/Maps/Lab', 'Park/Nav/Maps/OpenDrive/Lab.xodr', true],
])('for %s the server finds %s: %s', (map, file, found) => {
  expect(indexMapData([file]).find(`/Game/${map}`).roads).toBe(found ? file : undefined);
});

it('does not take traffic data for navigation data', () => {
  expect(indexMapData(['Carla/Maps/TM/Town01.bin']).find('/Game/Carla/Maps/Town01')).toEqual({
    roads: undefined,
    navigation: undefined,
    traffic: 'Carla/Maps/TM/Town01.bin',
  });
});

it.each([
  ['/Game/Maps/Town12/_Generated_/Cell_0', '/Game/Maps/Town12'],
  ['/Game/Maps/Town12/Town12_Tile_3_10', '/Game/Maps/Town12/Town12'],
  ['/Game/Props/SM_Tile_1', undefined],
  ['/Game/Maps/Town12', undefined],
])('%s is a part of %s', (path, map) => expect(mapOfPart(path)).toBe(map));
