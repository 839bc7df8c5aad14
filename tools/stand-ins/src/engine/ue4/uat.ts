import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { under, writeFiles, type Files } from '../../files.js';
import { ENGINE_MAP, looseFiles, type Asset } from '../asset.js';
import { PLATFORM } from '../platform.js';
import { option, type Invocation } from '../program.js';
import { buildCookRun, manifests, programFiles, rawFiles } from '../uat.js';

/** Cooks a release into `<archive directory>/<platform>NoEditor`, as loose files. */
export function uat(invocation: Invocation): Promise<number> {
  const { args, project, state } = invocation;
  let staged: Files = {};
  return buildCookRun(invocation, {
    editor: 'UE4Editor',
    maps: project.packagingList('MapsToCook'),
    stage(assets) {
      staged = release(invocation, assets);
      const absent = project
        .packagingList('DirectoriesToAlwaysStageAsUFS')
        .map((path) => project.path('Content', path))
        .find((folder) => !existsSync(folder));
      return absent && `System.IO.DirectoryNotFoundException: Could not find a part of the path '${absent}'.`;
    },
    archive() {
      if (state.has('server-not-staged')) return;
      writeFiles(join(option(args, 'archivedirectory') ?? '', `${PLATFORM.name}NoEditor`), staged);
    },
  });
}

function release(invocation: Invocation, assets: Asset[]): Files {
  const { project, state } = invocation;
  const format = { engine: '4.26', unversioned: true } as const;
  const content = {
    ...under(project.name, {
      ...looseFiles(assets, format),
      ...rawFiles(project),
      'AssetRegistry.bin': 'registry\n',
    }),
    'Engine/Config/BaseEngine.ini': '[Core.System]\n',
    ...looseFiles([{ ...ENGINE_MAP, file: posix.join(project.name, ENGINE_MAP.file) }], format),
    [`Engine/GlobalShaderCache-${PLATFORM.shaders.ue4}.bin`]: 'shaders\n',
  };
  const programs = programFiles(invocation, 'UE4Editor', {
    line: 'ue4',
    stateFolder: state.folder,
    version: project.version,
    bootMap: project.bootMap,
    findsMaps: true,
  });
  return { ...content, ...programs, ...manifests(Object.keys(content), Object.keys(programs)) };
}
