import { join } from 'node:path';
import { parsePackagingSettings } from '@carla/env-probe';
import { HOST_PLATFORM } from '@carla/host';
import { iniPackagePath, readText } from '@carla/kit';

/** What one cook is asked for, as package paths. The caller checks that `maps` and `others` exist. */
export interface CookRoots {
  maps: readonly string[];
  /** Assets that are no maps, such as props. */
  others?: readonly string[];
  /** Every asset below these is cooked. */
  folders?: readonly string[];
  /** What `DefaultEngine.ini` names, by its key. */
  settings?: Readonly<Record<string, string>>;
  /** An asset package is cooked with `-cooksinglepackage`, which passes over soft references. */
  hardOnly?: boolean;
}

/** The setting without which a release cannot start. */
export const DEFAULT_MAP = 'GameDefaultMap';

const MAPS_SECTION = '/Script/EngineSettings.GameMapsSettings';
const SETTINGS = [DEFAULT_MAP, 'GlobalDefaultGameMode', 'GlobalDefaultServerGameMode', 'GameInstanceClass'];

/** A release's maps, with what the project's ini files add: the default map, game mode and always-cooked folders. */
export function releaseRoots(project: string, maps: readonly string[]): CookRoots {
  const layers = (kind: string): string[] =>
    [`Default${kind}.ini`, `${HOST_PLATFORM}/${HOST_PLATFORM}${kind}.ini`].flatMap(
      (file) => readText(join(project, 'Config', file)) ?? [],
    );
  const engine = layers('Engine');
  const settings = SETTINGS.flatMap((key): [string, string][] => {
    const path = iniPackagePath(engine, MAPS_SECTION, key);
    return path === undefined || path.startsWith('/Script/') ? [] : [[key, path]];
  });
  return {
    maps,
    folders: parsePackagingSettings(layers('Game')).alwaysCook,
    settings: Object.fromEntries(settings),
  };
}
