import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { State } from '../state.js';
import { crash } from './crash.js';
import { Refusal } from './rpc.js';

const FRAME_MS = 20;
const LOAD_MS = 60;

/** The game thread: an episode on one map, and its frames. */
export class World extends EventEmitter<{ frame: [episode: bigint, frame: number] }> {
  frame = 0;
  #isStuck: boolean;
  #loading: Promise<void> | undefined;
  #episode: { id: bigint; map: string } | undefined;

  constructor(
    private readonly state: State,
    private readonly bootMap: string,
  ) {
    super();
    this.#isStuck = state.has('server-hangs');
    if (!state.has('server-never-ready')) void this.#begin(bootMap);
    if (!state.has('server-frozen')) setInterval(() => this.#tick(), FRAME_MS);
  }

  /** @throws {Refusal} between episodes */
  episode(): { id: bigint; map: string } {
    if (this.#episode === undefined) throw new Refusal('episode not ready');
    return this.#episode;
  }

  /** A change of map holds up the game thread. CARLA's own client relies on that: it asks for the episode once. */
  async takesCalls(): Promise<boolean> {
    await this.#loading;
    return !this.#isStuck;
  }

  /** Only schedules the change: the old episode goes on for a moment. */
  load(map: string): void {
    setTimeout(() => {
      this.#episode = undefined;
      if (this.suffers('server-crashes-on-load', map)) crash('Serial size mismatch: Got 12, Expected 48');
      else if (this.suffers('server-hangs-on-load', map)) this.#isStuck = true;
      else this.#loading = this.#begin(this.suffers('server-falls-back', map) ? this.bootMap : map);
    }, FRAME_MS);
  }

  suffers(
    fault: 'server-crashes-on-load' | 'server-hangs-on-load' | 'server-falls-back' | 'no-spawn-points',
    map: string,
  ): boolean {
    return this.state.has(fault) || this.state.has(`${fault}:${basename(map)}`);
  }

  async #begin(map: string): Promise<void> {
    await sleep(LOAD_MS);
    this.#episode = { id: randomBytes(8).readBigUInt64LE(), map };
  }

  #tick(): void {
    if (this.#episode !== undefined && !this.#isStuck) this.emit('frame', this.#episode.id, ++this.frame);
  }
}
