import { posix } from 'node:path';
import { isPlayableMap } from '@carla/pak-inspector/map-rules';
import { list } from '@carla/pak-inspector';
import { fail, PackagingError, skip, type Finding } from '@carla/report';
import { briefList, suggest } from '@carla/report/internal';
import type { Settings } from '../options.js';
import type { Release } from './locate.js';

/** A map to ask the server for. */
export interface WantedMap {
  /** As the package spells it. */
  name: string;
  /** Its file, where the package could be read. */
  file?: string;
  /** Why it cannot be loaded, or could not be looked for. */
  findings: Finding[];
}

/** Looks for a map among the cooked ones, loose or in containers, those of imports and content packs included. */
export async function findMap(release: Release, wanted: string, settings: Settings): Promise<WantedMap> {
  const { aesKey, signal } = settings;
  const name = posix.basename(wanted.trim(), '.umap');
  let unreadable: string | undefined;
  try {
    const { entries, findings } = await list(release.folder, { glob: '**/*.umap', aesKey, signal });
    const files = entries.map(({ path }) => path).filter((path) => !path.startsWith('Engine/'));
    const file = files.find((path) => nameOf(path).toLowerCase() === name.toLowerCase());
    if (file !== undefined) return { name: nameOf(file), file, findings: [] };
    unreadable = findings.find(({ status }) => status === 'fail')?.message;
    if (unreadable === undefined) return { name, findings: [absent(release, name, files)] };
  } catch (error) {
    if (!(error instanceof PackagingError && ['encrypted', 'unsupported'].includes(error.code))) throw error;
    unreadable = error.message;
  }
  return { name, findings: [skip('maps', `${name} could not be looked for before booting: ${unreadable}`)] };
}

function absent({ engine, folder }: Release, name: string, files: string[]): Finding {
  const playable = files
    .filter((path) => isPlayableMap(path.replace(/^.*?\/Content\//, '/Game/').replace(/\.umap$/i, '')))
    .map(nameOf)
    .sort();
  const holds = playable.length > 0 ? `It holds ${briefList(playable, 12)}.` : 'It holds no playable map.';
  const remedy =
    engine === 'ue4'
      ? 'import an asset package that holds it (carla-package define, build --packages, import).'
      : 'build again with it in --maps, or install a content pack that holds it.';
  const fix = `${suggest(name, playable, '')} To add ${name}, ${remedy}`.trim();
  return fail('maps', `The package has no map named ${name}. ${holds}`, fix, folder);
}

function nameOf(file: string): string {
  return posix.parse(file).name;
}
