import { PackagingError } from '@carla/report';
import { textDecoderFor } from '@carla/rules';
import type { Digester } from '../io/digest.js';
import { MiB } from '../io/limits.js';
import { digestFiles } from './contents/digest-files.js';
import type { OpenedPackage } from './open.js';

/** What a release starts with, as package paths. */
export interface BootSettings {
  /** The map that it boots into. */
  defaultMap: string | undefined;
  /** That, and the others that its settings name. */
  defaultMaps: string[];
  /** The game mode of a server that is no dedicated one, as CARLA's is not, comes first. */
  gameModes: string[];
}

const MAP_KEYS = ['gamedefaultmap', 'serverdefaultmap', 'transitionmap'];
const GAME_MODE_KEYS = ['globaldefaultgamemode', 'globaldefaultservergamemode'];
const SECTION = '[/script/enginesettings.gamemapssettings]';

/** The package paths that an engine ini file's map settings name, by key in lower case. */
export const bootSettings: Digester<Map<string, string>> = {
  wants: (path, size) => size <= MiB && /\/Config\/(?:Default|(Linux|Windows)\/\1)Engine\.ini$/i.test(path),
  *digest(size) {
    const bytes = yield [0, size];
    const values = new Map<string, string>();
    let section = '';
    for (const line of textDecoderFor(bytes)
      .decode(bytes)
      .split(/[\r\n]/)) {
      const [, key, value] = /^(\w+)\s*=\s*"?([^".?\s]*)/.exec(line.trim()) ?? [];
      if (line.trim().startsWith('[')) section = line.trim().toLowerCase();
      else if (section.startsWith(SECTION) && key !== undefined) values.set(key.toLowerCase(), value ?? '');
    }
    return values;
  },
};

/** The settings of the package's own `DefaultEngine.ini`, or why they cannot be read. Undefined without one. */
export async function findBootSettings(
  { view, layout }: OpenedPackage,
  mayReread: boolean,
): Promise<BootSettings | PackagingError | undefined> {
  const config = `${layout.line?.project ?? ''}/Config/`;
  const own = view.files.filter(({ path }) => path.startsWith(config));
  // The platform's file sorts after the default one, and overrides it.
  const layers = [...(await digestFiles(view, bootSettings, own, mayReread))].sort(([a], [b]) =>
    a.path < b.path ? -1 : 1,
  );
  if (layers.length === 0) return undefined;
  const values = new Map<string, string>();
  for (const [, layer] of layers) {
    if (layer instanceof PackagingError) return layer;
    for (const [key, value] of layer) values.set(key, value);
  }
  const paths = (keys: string[]): string[] => [
    ...new Set(keys.map((key) => values.get(key) ?? '').filter((path) => path.startsWith('/'))),
  ];
  return {
    defaultMap: paths(['gamedefaultmap'])[0],
    defaultMaps: paths(MAP_KEYS),
    gameModes: paths(GAME_MODE_KEYS),
  };
}

/** {@link findBootSettings}, for a job that does without what it cannot read. */
export async function readBootSettings(
  opened: OpenedPackage,
  mayReread = true,
): Promise<BootSettings | undefined> {
  const settings = await findBootSettings(opened, mayReread);
  return settings instanceof PackagingError ? undefined : settings;
}
