import { PackagingError } from '@carla/report';
import { PACKS_FOLDER } from '@carla/rules';
import type { Settings } from './options.js';
import { Outcome } from './outcome.js';
import type { WantedMap } from './release/choose-maps.js';
import type { DeclaredProp } from './release/declared-props.js';
import type { Release } from './release/locate.js';
import { Server } from './server/server.js';
import { checkBlueprints } from './smoke/blueprints.js';
import { proveBoot, secondsBetween } from './smoke/boot.js';
import { checkContentPacks } from './smoke/content-packs.js';
import { runUserTest } from './smoke/exec.js';
import { loadMap } from './smoke/load-map.js';
import { awaitEnd, soakAndStop, stop } from './smoke/stop.js';

/** What the server of a release is held to. */
export interface Agenda {
  maps: readonly WantedMap[];
  /** Or why they could not be read. */
  props: readonly DeclaredProp[] | PackagingError;
  /** Folders. */
  packs: readonly string[];
}

/** Takes a server through its agenda, booting it again whenever a step has cost it its life. */
export class Session {
  readonly #outcome = new Outcome();
  #server: Server | undefined;
  #cannotBoot = false;

  constructor(
    private readonly release: Release,
    private readonly agenda: Agenda,
    private readonly settings: Settings,
  ) {}

  /** Nothing of the server outlives the call. */
  async run(): Promise<Outcome> {
    const { smoke, reportOnAbort, signal } = this.settings;
    try {
      await this.#boot();
      await (smoke ? this.#test() : this.#serve());
      return this.endBecause(this.#cannotBoot ? 'the server is not up' : 'no map loaded');
    } catch (error) {
      if (smoke || !reportOnAbort || !signal?.aborted || this.#server === undefined) throw error;
      this.endBecause('the server was stopped').add(await stop(this.#server));
      return this.#outcome;
    } finally {
      await this.#server?.stop();
    }
  }

  /** The outcome, in which whatever has not been tried is skipped for this reason. */
  endBecause(reason: string): Outcome {
    this.#outcome.skipTheRest(this.agenda.maps, this.settings.exec !== undefined, reason);
    return this.#outcome;
  }

  async #test(): Promise<void> {
    const { release, settings, agenda } = this;
    const outcome = this.#outcome;
    if (agenda.packs.length > 0)
      await this.#withServer(async (server) =>
        outcome.add(...(await checkContentPacks(server, agenda.packs))),
      );
    await this.#withServer(async (server) =>
      outcome.add(...(await checkBlueprints(server, this.#propsDue()))),
    );
    await this.#loadMaps();

    const { exec } = settings;
    if (exec !== undefined && (agenda.maps.length === 0 || outcome.map !== null)) {
      await this.#withServer(async (server) => {
        this.#tell(`Running ${exec}`);
        outcome.add(await runUserTest(exec, server, release, settings));
      });
    }
    if (this.#server?.isInUse) outcome.add(await soakAndStop(this.#server, settings.soakSeconds));
    settings.signal?.throwIfAborted();
  }

  async #serve(): Promise<void> {
    await this.#loadMaps();
    const server = this.#server;
    if (!server?.isInUse) return;
    if (this.#outcome.maps.at(-1)?.loaded === false) {
      this.#outcome.add(await stop(server));
      return;
    }
    this.#tell(`The server is running on port ${this.settings.port}.`);
    this.#outcome.add(await awaitEnd(server, this.settings.signal));
  }

  async #loadMaps(): Promise<void> {
    for (const map of this.agenda.maps) {
      await this.#withServer(async (server) => {
        this.#tell(`Loading ${map.name}.`);
        const loaded = await loadMap(server, map, this.release, this.settings);
        this.#outcome.addMap(loaded);
        this.#tell(loaded.finding.message, loaded.finding.status === 'pass' ? 'info' : 'warn');
      });
    }
  }

  /** Takes a step with the server that is up, or else with a new one. Once a boot has failed, it takes none. */
  async #withServer(step: (server: Server) => Promise<void>): Promise<void> {
    if (!this.#server?.isInUse && !this.#cannotBoot) await this.#boot();
    if (this.#server?.isInUse) await step(this.#server);
  }

  async #boot(): Promise<void> {
    const outcome = this.#outcome;
    const isFirst = this.#server === undefined;
    this.#tell(`Starting ${this.release.launcher} ${isFirst ? '' : 'again '}on port ${this.settings.port}.`);
    const server = (this.#server = await Server.start(this.release, this.settings));
    const { finding, version } = await proveBoot(server);
    this.#cannotBoot = version === null;
    outcome.serverVersion ??= version;
    if (server.openedAt !== undefined)
      outcome.bootSeconds ??= secondsBetween(server.startedAt, server.openedAt);
    if (isFirst || this.#cannotBoot) outcome.add(finding);
    if (!this.#cannotBoot) this.#tell(finding.message);
  }

  /** The props of a pack that is not mounted are absent for that reason, which has been given. */
  #propsDue(): Agenda['props'] {
    const { props } = this.agenda;
    if (props instanceof PackagingError) return props;
    const unmounted = this.#outcome.findings
      .filter(({ id, status }) => id === 'content-packs' && status !== 'pass')
      .map(({ subject = '' }) => `${PACKS_FOLDER}/${subject}/`);
    return props.filter(({ file }) => !unmounted.some((folder) => file.startsWith(folder)));
  }

  #tell(message: string, level: 'info' | 'warn' = 'info'): void {
    this.settings.signal?.throwIfAborted();
    this.settings.onProgress?.({ type: 'message', level, message });
  }
}
