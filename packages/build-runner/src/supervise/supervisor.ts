import { StringDecoder } from 'node:string_decoder';
import { createLogFollower, explain } from '@carla/build-log';
import { probeDisk, probeMemory } from '@carla/env-probe';
import {
  shellWords,
  type CommandStep,
  type Diagnosis,
  type Environment,
  type Phase,
  type TaskEvent,
  type TaskOptions,
} from '@carla/report';
import { runCommand } from '../process/run-command.js';
import { LogFile } from './log-file.js';
import { PhaseClock } from './phase-clock.js';
import { judgeResources } from './resources.js';
import { diagnoseStall, patienceFor, warnOfSilence } from './silence.js';

interface SupervisorOptions extends TaskOptions {
  stallTimeoutSeconds?: number;
}

const WATCH_INTERVAL_MS = 250;
const RESOURCE_INTERVAL_MS = 10_000;

/** Runs the commands of one build: keeps their log, follows their phases and watches for trouble. */
export class Supervisor {
  readonly log: LogFile;
  readonly clock = new PhaseClock();
  readonly follower = createLogFollower((event) => this.emit(event));
  readonly #root: string;
  readonly #env: Environment;
  readonly #options: SupervisorOptions;
  readonly #warnedAbout = new Set<string>();

  constructor(root: string, env: Environment, options: SupervisorOptions) {
    this.#root = root;
    this.#env = env;
    this.#options = options;
    this.log = new LogFile(root, (error) =>
      this.tell('warn', `The log cannot be written further: ${error.message}`),
    );
    this.tell('info', `Log: ${this.log.path}`);
  }

  emit(event: TaskEvent): void {
    if (event.type === 'phase') {
      if (event.phase === this.clock.current) return;
      this.clock.enter(event.phase);
      this.#options.logger?.info({ phase: event.phase }, 'phase');
    }
    this.#options.onProgress?.(event);
  }

  enter(phase: Phase): void {
    this.emit({ type: 'phase', phase });
  }

  tell(level: 'info' | 'warn', message: string): void {
    this.#options.logger?.[level]({}, message);
    this.emit({ type: 'message', level, message });
  }

  /** Runs a step to its end. Throws when cancelled, and gives a diagnosis when it failed. */
  async run(step: CommandStep): Promise<Diagnosis | undefined> {
    // A restore step has to run most of all when the build was cancelled.
    const cancel = step.kind === 'restore' ? undefined : this.#options.signal;
    const command = shellWords([step.program, ...step.args]);
    this.#options.logger?.info({ step }, 'command started');
    this.log.write(Buffer.from(`$ ${command}\n`));

    const decoder = new StringDecoder();
    const watch = this.#watch();
    const exit = await runCommand(
      step,
      this.#env,
      (chunk) => {
        watch.heard();
        this.log.write(chunk);
        if (step.kind === 'cook') this.follower.write(chunk);
        this.emit({ type: 'output', text: decoder.write(chunk) });
      },
      AbortSignal.any([watch.stalled, ...(cancel ? [cancel] : [])]),
    ).finally(watch.end);
    if (step.kind === 'cook') this.follower.end();
    this.#options.logger?.info({ exit }, 'command ended');

    cancel?.throwIfAborted();
    if (watch.stalled.aborted) return watch.stalled.reason as Diagnosis;
    if (exit === 0) return undefined;
    return (await this.diagnose()) ?? unexplained(`${step.program} ended with ${exit}`, this.log.path);
  }

  /** What the log says went wrong, if anything. */
  async diagnose(maps?: string[]): Promise<Diagnosis | undefined> {
    return (await explain(this.log.read(), { maps, signal: this.#options.signal })).diagnosis ?? undefined;
  }

  #watch(): { heard: () => void; stalled: AbortSignal; end: () => void } {
    const { stallTimeoutSeconds: limit = Infinity } = this.#options;
    const stall = new AbortController();
    let lastOutput = performance.now();
    let warnedAt = 0;

    const silenceTimer = setInterval(() => {
      const { cookSucceeded, lastLine } = this.follower.facts;
      const silence = {
        seconds: (performance.now() - lastOutput) / 1000,
        phase: this.clock.current,
        cookSucceeded,
      };
      if (silence.seconds >= limit) {
        stall.abort(diagnoseStall(silence, lastLine));
      } else if (silence.seconds >= warnedAt + Math.min(patienceFor(silence), limit / 2)) {
        warnedAt = silence.seconds;
        this.tell('warn', warnOfSilence(silence));
      }
    }, WATCH_INTERVAL_MS);
    const resourceTimer = setInterval(() => this.#checkResources(), RESOURCE_INTERVAL_MS);

    return {
      stalled: stall.signal,
      heard: () => {
        lastOutput = performance.now();
        warnedAt = 0;
      },
      end: () => [silenceTimer, resourceTimer].forEach((timer) => clearInterval(timer)),
    };
  }

  #checkResources(): void {
    const warnings = judgeResources(probeMemory().available, probeDisk(this.#root).freeBytes);
    for (const [resource, warning] of Object.entries(warnings)) {
      if (!this.#warnedAbout.has(resource)) this.tell('warn', warning);
      this.#warnedAbout.add(resource);
    }
  }
}

function unexplained(summary: string, log: string): Diagnosis {
  return { cause: null, summary, line: null, fix: `Read the end of ${log}.`, context: [], occurrences: 0 };
}
