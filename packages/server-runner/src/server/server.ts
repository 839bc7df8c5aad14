import { whoAnswers } from '@carla/host';
import type { CheckId, Finding } from '@carla/report';
import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';
import { Connection } from '../rpc/connection.js';
import { ServerFault } from '../rpc/fault.js';
import { Simulator } from '../rpc/simulator.js';
import { pause, poll } from '../rpc/waiting.js';
import { serverArguments } from './arguments.js';
import { endedEarly, misbehaved, type Step } from './failures.js';
import { startProgram, type Ending, type Program } from './program.js';

/** What came of questioning a server. After a failure, that server is gone. */
export type Answer<T> = { value: T; failure?: undefined } | { value?: undefined; failure: Finding };

// A connection ends before the launcher does.
const CRASH_NOTICE_MS = 2000;

/** One start of a packaged server. */
export class Server {
  /** When its port was first seen open, by `performance.now()`. */
  openedAt: number | undefined;
  readonly startedAt = performance.now();
  /** Fires when it has ended, or the caller has cancelled. */
  readonly over: AbortSignal;
  #isStopped = false;

  static async start(release: Release, settings: Settings): Promise<Server> {
    const command = [release.launcher, ...serverArguments(release, settings)] as const;
    const program = await startProgram(command, { ...settings, cwd: release.platformFolder });
    return new Server(program, release, settings);
  }

  private constructor(
    private readonly program: Program,
    private readonly release: Release,
    private readonly settings: Settings,
  ) {
    this.over = AbortSignal.any([program.ended, ...(settings.signal ? [settings.signal] : [])]);
  }

  /** False once we have stopped it. One that has died unnoticed still counts, until it is next asked. */
  get isInUse(): boolean {
    return !this.#isStopped;
  }

  /** Does a job over RPC within the time limit. A crash, a hang or a bad reply stops the server and is a failure. */
  async ask<T>(id: CheckId, when: string, job: (simulator: Simulator) => Promise<T>): Promise<Answer<T>> {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.settings.timeoutSeconds * 1000);
    let connection: Connection | undefined;
    try {
      connection = await this.#connect(AbortSignal.any([this.over, late.signal]));
      return { value: await job(new Simulator(connection)) };
    } catch (error) {
      if (!(error instanceof ServerFault)) throw error;
      return { failure: await this.#giveUp({ id, when }, error) };
    } finally {
      clearTimeout(timer);
      connection?.close();
    }
  }

  /** The failure of a server that has ended when it should not have. */
  async explainEnd(step: Step): Promise<Finding> {
    const { status } = await this.stop();
    return endedEarly(step, status, { line: this.release.line, output: this.program.output() });
  }

  stop(): Promise<Ending> {
    this.#isStopped = true;
    return this.program.stop();
  }

  /** Another program may have taken the port since it was checked, and is not ours to give orders to. */
  async #connect(signal: AbortSignal): Promise<Connection> {
    const { port } = this.settings;
    const owner = (): ReturnType<typeof whoAnswers> => whoAnswers(port, this.program.sessionId);
    const isOpen = async (): Promise<true | undefined> =>
      ['ours', 'someone'].includes((await owner()) ?? '') || undefined;
    await poll(`did not open port ${port}`, signal, isOpen).catch(async (error: unknown) => {
      if ((await owner()) !== 'other') throw error;
      throw new ServerFault('late', `did not open port ${port}, which another program holds,`);
    });
    this.openedAt ??= performance.now();
    return new Connection(port, signal);
  }

  async #giveUp(step: Step, fault: ServerFault): Promise<Finding> {
    if (fault.kind === 'closed') await pause(CRASH_NOTICE_MS, this.over);
    this.settings.signal?.throwIfAborted();
    if (this.program.ended.aborted) return this.explainEnd(step);
    // What it prints from here on is its answer to SIGTERM, which may well be a crash.
    const output = this.program.output();
    await this.stop();
    return misbehaved(step, fault, this.settings.timeoutSeconds, { line: this.release.line, output });
  }
}
