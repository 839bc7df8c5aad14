import { join } from 'node:path';
import { findLfsPointers, scanContent } from '@carla/env-probe';
import { LFS_POINTER, tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { resolveContents } from '../../src/pack/contents.js';

test.each(['umap', 'UMAP', 'Umap'])(
  'a map that ends in .%s can be packed, and is seen to be a pointer',
  async (ending) => {
    const temp = tempFolder(onTestFinished);
    await writeTree(temp, { [`Content/Maps/Bay.${ending}`]: LFS_POINTER, 'Content/Maps/Bay2.umap': 'map' });
    const content = scanContent(join(temp, 'Content'));
    expect(findLfsPointers(content, [...content.maps, '/Game/Absent/Map'])).toEqual(['/Game/Maps/Bay']);
    expect(resolveContents({ maps: ['Bay'], props: [] }, content)).toMatchObject({
      maps: [{ path: '/Game/Maps/Bay' }],
      findings: [],
    });
  },
);
