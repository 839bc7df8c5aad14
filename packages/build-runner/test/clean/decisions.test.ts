import { expect, test } from 'vitest';
import { chooseRemovable } from '../../src/clean/choose.js';
import { recognise } from '../../src/clean/recognise.js';

test.each([
  ['ue4', 'CARLA_0.9.16.tar.gz', undefined, 'archive CARLA 0.9.16'],
  ['ue4', 'CARLA_Shipping_0.9.16', ['LinuxNoEditor'], 'staged CARLA 0.9.16'],
  [
    'ue4',
    'CARLA_Debug_0.9.15-242-g715c217ad-dirty.tar.gz',
    undefined,
    'archive CARLA Debug_0.9.15-242-g715c217ad-dirty',
  ],
  ['ue4', 'CARLA_0.9.16.receipt.json', undefined, 'record CARLA 0.9.16'],
  ['ue4', 'CARLA_0.9.16.tar.gz.sha256', undefined, 'record CARLA 0.9.16'],
  ['ue4', 'Town06_Opt_1234567.tar.gz', undefined, 'archive Town06_Opt Town06_Opt_1234567'],
  ['ue4', 'Park_294096e-dirty.tar', undefined, 'partial Park Park_294096e-dirty'],
  ['ue4', 'Park_branch.tar.gz', undefined, 'archive Park Park_branch'],
  ['ue4', 'CARLA_branch.tar.gz', undefined, 'archive CARLA branch'],
  ['ue4', '0.9.16_TaggedMaterials', [], 'partial  0.9.16_TaggedMaterials'],
  ['ue4', 'CARLA_backup.tar.gz', undefined, undefined],
  ['ue4', 'photos_20260101.tar.gz', undefined, undefined],
  ['ue4', 'CARLA_0.9.16.txt', undefined, undefined],
  ['ue4', 'notes_0.9.16', ['todo.md'], undefined],
  ['ue5', 'Carla-1.0-Linux-Shipping_week1.tar.gz', undefined, 'archive CARLA Carla-1.0-Linux-Shipping_week1'],
  ['ue5', 'Carla-0.10.0-Linux-Shipping', ['Linux', 'VERSION'], 'staged CARLA Carla-0.10.0-Linux-Shipping'],
  ['ue5', '.archive-0a1b2c.partial', undefined, 'partial  .archive-0a1b2c.partial'],
  ['ue5', 'carla-1.0-Linux-release-metadata.tar.gz', undefined, undefined],
  ['ue5', 'AdditionalMaps_1.0.0.tar.gz', undefined, undefined],
])('%s: %s', (engine, name, children, expected) => {
  const known = recognise(
    engine,
    { name, children },
    new Set(['Park_branch.receipt.json', 'CARLA_Shipping_branch']),
  );
  expect(known && `${known.kind} ${known.series} ${known.build}`).toBe(expected);
});

const pieces = [
  ['archive', 'CARLA', 'old', 1],
  ['record', 'CARLA', 'old', 9],
  ['staged', 'CARLA', 'new', 2],
  ['archive', 'CARLA', 'new', 3],
  ['record', 'CARLA', 'moved', 8],
  ['archive', 'Park', 'only', 0],
  ['partial', 'Park', 'only', 7],
].map(([kind, series, build, modifiedMs]) => ({ kind, series, build, modifiedMs }));

test.each([
  [0, undefined, [0, 1, 2, 3, 4, 5, 6]],
  [1, undefined, [0, 1, 4, 6]],
  [2, undefined, [4, 6]],
  [0, ['staged'], [2]],
  [1, ['staged', 'partial'], [6]],
])('keeping %i, of the kinds %j', (keep, only, going) => {
  expect(chooseRemovable(pieces, keep, only).map((piece) => pieces.indexOf(piece))).toEqual(going);
});
