import { skip, type Finding, type RunReport } from '@carla/report';
import { PACKS_FOLDER } from '@carla/rules';
import type { Settings } from './options.js';
import type { WantedMap } from './release/choose-maps.js';
import type { DeclaredProp } from './release/declared-props.js';
import type { Release } from './release/locate.js';
import { Server } from './server/server.js';
import { checkBlueprints } from './smoke/blueprints.js';
import { proveBoot, secondsBetween } from './smoke/boot.js';
import { checkContentPacks } from './smoke/content-packs.js';
import { runUserTest } from './smoke/exec.js';
import { loadMap, notLoaded, type MapOutcome } from './smoke/load-map.js';
import { awaitEnd, soakAndStop, stop } from './smoke/stop.js';

/** What the server of a release is held to. */
export interface Agenda {
  maps: readonly WantedMap[];
  /** Or why they could not be read. */
  props: readonly DeclaredProp[] | string;
  /** Folders. */
  packs: readonly string[];
}

/** What became of a server. */
export type Outcome = Required<
  Pick<RunReport, 'findings' | 'map' | 'maps' | 'bootSeconds' | 'serverVersion'>
>;

/** Takes a server through its agenda, booting it again whenever a step has cost it its life. */
export class Session {
  readonly #outcome: Outcome = { findings: [], map: null, maps: [], bootSeconds: null, serverVersion: null };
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
      await this.#live();
      await (smoke ? this.#test() : this.#serve());
    } catch (error) {
      if (smoke || !reportOnAbort || !signal?.aborted || this.#server === undefined) throw error;
      this.#skipRest('the server was stopped');
      this.#note(await stop(this.#server));
    } finally {
      await this.#server?.stop();
    }
    return this.#outcome;
  }

  /** The outcome for a server that is not to be started. */
  decline(): Outcome {
    this.#skipRest('a check before the boot failed');
    this.#skipExec('a check before the boot failed');
    return this.#outcome;
  }

  async #test(): Promise<void> {
    const { exec, soakSeconds } = this.settings;
    const { packs } = this.agenda;
    if (packs.length > 0) await this.#withServer((server) => checkContentPacks(server, packs));
    await this.#withServer((server) => checkBlueprints(server, this.#propsDue()));
    await this.#loadMaps();

    if (exec !== undefined && this.#hasAMapOrWantsNone()) {
      await this.#withServer(async (server) => {
        this.#tell(`Running ${exec}`);
        return [await runUserTest(exec, server, this.release, this.settings)];
      });
    }
    this.#skipExec(this.#cannotBoot ? 'the server is not up' : 'no map loaded');
    if (this.#server?.isInUse) this.#note(await soakAndStop(this.#server, soakSeconds));
  }

  async #serve(): Promise<void> {
    await this.#loadMaps();
    const server = this.#server;
    if (!server?.isInUse) return;
    if (this.#outcome.maps.at(-1)?.loaded === false) return this.#note(await stop(server));
    this.#tell(`The server is running on port ${this.settings.port}.`);
    this.#note(await awaitEnd(server, this.settings.signal));
  }

  async #loadMaps(): Promise<void> {
    for (const map of this.agenda.maps) {
      const server = await this.#live();
      if (server === undefined) return this.#skipRest('the server is not up');
      this.#tell(`Loading ${map.name}.`);
      const outcome = await loadMap(server, map, this.release, this.settings);
      this.#noteMap(outcome);
      this.#tell(outcome.finding.message, outcome.finding.status === 'pass' ? 'info' : 'warn');
    }
  }

  async #withServer(step: (server: Server) => Promise<Finding[]>): Promise<void> {
    const server = await this.#live();
    if (server !== undefined) this.#note(...(await step(server)));
  }

  /** The server that is up, or a new one. Undefined once a boot has failed. */
  async #live(): Promise<Server | undefined> {
    if (this.#server?.isInUse) return this.#server;
    if (this.#cannotBoot) return undefined;
    const isFirst = this.#server === undefined;
    this.#tell(`Starting ${this.release.launcher} ${isFirst ? '' : 'again '}on port ${this.settings.port}.`);
    const server = (this.#server = await Server.start(this.release, this.settings));
    const { finding, version } = await proveBoot(server);
    this.#cannotBoot = version === null;
    this.#outcome.serverVersion ??= version;
    if (server.openedAt !== undefined)
      this.#outcome.bootSeconds ??= secondsBetween(server.startedAt, server.openedAt);
    if (isFirst || this.#cannotBoot) this.#note(finding);
    if (this.#cannotBoot) return undefined;
    this.#tell(finding.message);
    return server;
  }

  /** The props of a pack that is not mounted are absent for that reason, which has been given. */
  #propsDue(): Agenda['props'] {
    const { props } = this.agenda;
    if (typeof props === 'string') return props;
    const unmounted = this.#outcome.findings
      .filter(({ id, status }) => id === 'content-packs' && status !== 'pass')
      .map(({ subject = '' }) => `${PACKS_FOLDER}/${subject}/`);
    return props.filter(({ file }) => !unmounted.some((folder) => file.startsWith(folder)));
  }

  #hasAMapOrWantsNone(): boolean {
    return this.agenda.maps.length === 0 || this.#outcome.maps.some(({ loaded }) => loaded);
  }

  #skipRest(because: string): void {
    if (!this.#hasJudged('server-boot')) this.#note(skip('server-boot', `Not checked, because ${because}.`));
    for (const map of this.agenda.maps.slice(this.#outcome.maps.length))
      this.#noteMap(notLoaded(map, skip('map-load', `${map.name} was not loaded, because ${because}.`)));
  }

  #skipExec(because: string): void {
    if (this.settings.exec !== undefined && !this.#hasJudged('exec'))
      this.#note(skip('exec', `The command was not run, because ${because}.`));
  }

  #hasJudged(id: string): boolean {
    return this.#outcome.findings.some((finding) => finding.id === id);
  }

  #noteMap({ row, finding, serverName }: MapOutcome): void {
    this.#outcome.maps.push(row);
    this.#outcome.map = serverName ?? this.#outcome.map;
    this.#note(finding);
  }

  #note(...findings: Finding[]): void {
    this.#outcome.findings.push(...findings);
  }

  #tell(message: string, level: 'info' | 'warn' = 'info'): void {
    this.settings.signal?.throwIfAborted();
    this.settings.onProgress?.({ type: 'message', level, message });
  }
}
