import * as z from 'zod/mini';
import { malformed, type Connection } from './connection.js';
import { isFault } from './fault.js';

const ALL_LAYERS = 0xffff;
// Just under the longest string of V8.
const MAX_ROAD_BYTES = 500_000_000;

// Structures are arrays in field order, to which later versions add.
const more = z.unknown();
const integer = z.union([z.int(), z.bigint()]);
const points = z.array(z.unknown());
const episodeInfo = z.tuple([integer], more);
const episodeSettings = z.tuple([z.boolean()], more);
// Early 0.9 releases have the roads between the name and the points.
const mapInfo = z.union([
  z.tuple([z.string(), points], more),
  z.tuple([z.string(), z.string(), points], more),
]);
const actorDefinitions = z.array(z.tuple([integer, z.string()], more));
const pack = z.tuple([z.string(), z.string(), z.string(), z.string(), z.boolean()], more);

/** The map that a server is on. */
export interface CurrentMap {
  /** As the server gives it, such as `Carla/Maps/Town01`. */
  name: string;
  spawnPoints: number;
  hasRoads: boolean;
}

/** A content pack, as the server knows it. */
export interface KnownPack {
  name: string;
  folder: string;
  isMounted: boolean;
}

/** CARLA's calls, from 0.9 to 1.0. Each throws a `ServerFault` when it gives no value. */
export class Simulator {
  constructor(private readonly connection: Pick<Connection, 'call' | 'signal'>) {}

  /** Fires when there is no more time, or no server. */
  get signal(): AbortSignal {
    return this.connection.signal;
  }

  version(): Promise<string> {
    return this.#ask('version', z.string());
  }

  /** Undefined between episodes. */
  async episodeId(): Promise<bigint | undefined> {
    try {
      return BigInt((await this.#ask('get_episode_info', episodeInfo))[0]);
    } catch (error) {
      if (isFault(error, 'refused', 'episode not ready')) return undefined;
      throw error;
    }
  }

  /** Cues a frame, which a synchronous server waits for, and gives the frame counter. */
  async tick(): Promise<bigint> {
    return BigInt(await this.#ask('tick_cue', integer));
  }

  async isSynchronous(): Promise<boolean> {
    return (await this.#ask('get_episode_settings', episodeSettings))[0];
  }

  /** Only schedules the change. Early 0.9 releases take fewer arguments. */
  async requestMap(name: string, options: readonly unknown[] = [true, ALL_LAYERS]): Promise<void> {
    try {
      await this.connection.call('load_new_episode', [name, ...options]);
    } catch (error) {
      if (options.length === 0 || !isFault(error, 'refused', 'invalid number of arguments')) throw error;
      await this.requestMap(name, options.slice(0, -1));
    }
  }

  async currentMap(): Promise<CurrentMap> {
    const [name, second, third] = await this.#ask('get_map_info', mapInfo);
    const [roads, spawnPoints] =
      typeof second === 'string'
        ? [second, points.parse(third)]
        : [await this.#ask('get_map_data', z.string(), [], MAX_ROAD_BYTES), second];
    return { name, spawnPoints: spawnPoints.length, hasRoads: /<road[\s/>]/.test(roads) };
  }

  async blueprintIds(): Promise<string[]> {
    return (await this.#ask('get_actor_definitions', actorDefinitions)).map(([, id]) => id);
  }

  /** Undefined before CARLA 1.0. */
  async contentPacks(): Promise<KnownPack[] | undefined> {
    try {
      const packs = await this.#ask('get_content_packs', z.array(pack));
      return packs.map(([name, , , folder, isMounted]) => ({ name, folder, isMounted }));
    } catch (error) {
      if (isFault(error, 'refused', 'could not find function')) return undefined;
      throw error;
    }
  }

  async mountPack(folder: string): Promise<void> {
    await this.#ask('mount_content_pack', pack, [folder]);
  }

  async #ask<T>(
    method: string,
    shape: z.ZodMiniType<T>,
    args: unknown[] = [],
    maxBytes?: number,
  ): Promise<T> {
    const result = shape.safeParse(await this.connection.call(method, args, maxBytes));
    if (!result.success) throw malformed(method, 'its value has another shape than CARLA gives it');
    return result.data;
  }
}
