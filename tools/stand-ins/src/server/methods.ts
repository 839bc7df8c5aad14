import { basename, join } from 'node:path';
import type { State } from '../state.js';
import { Content } from './content.js';
import { Packs, type Pack } from './packs.js';
import { Refusal, type Methods } from './rpc.js';
import { DEFINITIONS, HABITS, PROP_PARAMETERS, type ServerSettings } from './settings.js';
import type { World } from './world.js';

const UNLISTED = /OpenDriveMap|\/Sublevels\/|\/Base(Large)?Map\/|_Tile_|\/_Generated_\//;
const STOCK_ACTORS = ['vehicle.lincoln.mkz', 'walker.pedestrian.0001', 'sensor.camera.rgb'];
const SPAWN_POINTS = [10, 20, 30].map((x) => [
  [x + 0.5, 2.5, 0.5],
  [0.5, 90.5, 0.5],
]);
// Asynchronous, rendering, with no fixed step.
const EPISODE_SETTINGS = [false, false, [false], true, 0.01, 10, 0.5, true, 3000.5, 2000.5, true];

/** What a server is made of. */
export interface Parts {
  settings: ServerSettings;
  state: State;
  world: World;
  /** The folder that holds `Content`. */
  project: string;
  token: Buffer;
}

/** The calls of a smoke test, and those that CARLA's own client makes on its way to a world and a map. */
export function carlaMethods({ settings, state, world, project, token }: Parts): Methods {
  const { catalogs, listsPaths } = HABITS[settings.line];
  const base = new Content(join(project, 'Content'));
  const packs = Packs.of(project);
  const mounted = packs?.mounted ?? [];
  const maps = (): string[] => [...base.maps(), ...mounted.flatMap((pack) => pack.maps)];
  const roadsOf = (map: string): string =>
    [base, ...mounted.map(({ content }) => content)].flatMap((each) => each.roadsOf(map) ?? [])[0] ?? '';
  const props = (): string[] => [
    ...base.props(catalogs),
    ...mounted.flatMap(({ content }) => [...content.props(DEFINITIONS), ...content.props(PROP_PARAMETERS)]),
  ];

  return {
    // A worker thread answers `version`, and the game thread all the rest.
    serves: async (method) => method === 'version' || (await world.takesCalls()),
    argumentCounts: {
      load_new_episode: 3,
      get_sensor_token: 1,
      get_required_files: 1,
      query_lights_state: 1,
      mount_content_pack: 1,
    },
    commands: {
      load_new_episode: (name: string) => {
        world.episode();
        const found = maps().find((map) =>
          settings.findsMaps
            ? map.toLowerCase().endsWith(`/${name.toLowerCase()}`)
            : map === `/Game/Carla/Maps/${name}`,
        );
        if (found === undefined) throw new Refusal(`Map '${name}' not found`);
        world.load(found);
      },
    },
    queries: {
      version: () => settings.version,
      tick_cue: () => world.frame + 1,
      get_episode_info: () => [world.episode().id, [token]],
      get_episode_settings: () => EPISODE_SETTINGS,
      get_sensor_token: () => [token],
      get_available_maps: () =>
        (settings.findsMaps ? maps() : [])
          .filter((map) => !UNLISTED.test(map))
          .map((map) => (listsPaths ? map : basename(map))),
      get_map_info: () => {
        const { map } = world.episode();
        const hasPoints = roadsOf(map) !== '' && !world.suffers('no-spawn-points', map);
        return [map.replace(/^\/(?:Game\/)?/, ''), hasPoints ? SPAWN_POINTS : []];
      },
      get_map_data: () => roadsOf(world.episode().map),
      get_actor_definitions: () =>
        (state.has('no-blueprints') ? [] : [...STOCK_ACTORS, ...props().map((name) => `static.prop.${name}`)])
          .map((id) => id.toLowerCase())
          .map((id, index) => [index + 1, id, id.replaceAll('.', ','), []]),
      get_required_files: () => [],
      query_lights_state: () => [],
      ...(packs && {
        get_content_packs: () => mounted.map(packRecord),
        mount_content_pack: (path: string) => packRecord(packs.mount(path)),
      }),
    },
  };
}

function packRecord({ name, version, baseRelease, folder, maps }: Pack): unknown[] {
  return [name, version, baseRelease, folder, true, maps.map((map) => basename(map))];
}
