import { decodeText, iniPackagePath } from '@carla/kit';
import { PackagingError } from '@carla/report';
import type { Digester } from '../io/digest.js';
import { withinLimit } from '../io/limits.js';
import { digestFiles } from './contents/digest-files.js';
import type { OpenedPackage } from './open.js';

/** The maps and game modes that a release starts with, as package paths. */
export interface BootSettings {
  /** The map that it boots into. */
  defaultMap: string | undefined;
  /** The default map, and the other maps that the settings name. */
  defaultMaps: string[];
  /** CARLA's server is not a dedicated server, so the game mode for ordinary servers comes first. */
  gameModes: string[];
}

const MAP_KEYS = ['GameDefaultMap', 'ServerDefaultMap', 'TransitionMap'];
const GAME_MODE_KEYS = ['GlobalDefaultGameMode', 'GlobalDefaultServerGameMode'];
const SECTION = '/Script/EngineSettings.GameMapsSettings';

/** The text of an engine ini file. */
export const bootSettings: Digester<string> = {
  wants: (path) => /\/Config\/(?:Default|(Linux|Windows)\/\1)Engine\.ini$/i.test(path),
  *digest(size) {
    return decodeText(yield [0, withinLimit(size, 'bytes of metadata')]);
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
  const texts: string[] = [];
  for (const [, layer] of layers) {
    if (layer instanceof PackagingError) return layer;
    texts.push(layer);
  }
  const paths = (keys: string[]): string[] => [
    ...new Set(keys.flatMap((key) => iniPackagePath(texts, SECTION, key) ?? [])),
  ];
  return {
    defaultMap: paths(['GameDefaultMap'])[0],
    defaultMaps: paths(MAP_KEYS),
    gameModes: paths(GAME_MODE_KEYS),
  };
}

/** Like {@link findBootSettings}, for callers that can go on without settings that could not be read. */
export async function readBootSettings(
  opened: OpenedPackage,
  mayReread = true,
): Promise<BootSettings | undefined> {
  const settings = await findBootSettings(opened, mayReread);
  return settings instanceof PackagingError ? undefined : settings;
}
