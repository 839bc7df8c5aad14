import { createLogFollower, explain, type ExplainOptions } from '@carla/build-log';
import { StreamDecoder } from '@carla/kit';
import {
  shellWords,
  type Checkout,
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
import { Secrets } from './secrets.js';
import { watch } from './watch.js';

const KILLED = 137;

interface SupervisorOptions extends TaskOptions {
  stallTimeoutSeconds?: number;
  /** Watched for space too, since it may lie on another disk than the checkout. */
  outputFolder?: string;
  /** The engine line, for which a diagnosis words its fix. */
  line?: Checkout['engine'];
}

/** Runs the commands of one build: keeps their log, follows their phases and watches for trouble. */
export class Supervisor {
  readonly log: LogFile;
  readonly clock = new PhaseClock();
  readonly follower = createLogFollower((event) => this.emit(event));
  /** For work done in this process: it is cancelled with the build and reports through `emit`. */
  readonly task: TaskOptions;
  readonly #secrets = new Secrets();
  readonly #root: string;
  readonly #env: Environment;
  readonly #options: SupervisorOptions;

  constructor(root: string, env: Environment, options: SupervisorOptions) {
    this.#root = root;
    this.#env = env;
    this.#options = options;
    this.task = { signal: options.signal, onProgress: (event) => this.emit(event) };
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
    const shown = this.#secrets.learn(step.args).hideIn(step);
    const command = shellWords([shown.program, ...shown.args]);
    this.#options.logger?.info({ step: shown }, 'command started');
    this.log.write(Buffer.from(`$ ${command}\n`));

    const decoder = new StreamDecoder();
    const stall = new AbortController();
    const { heard, end } = watch({
      folders: [this.#root, this.#options.outputFolder ?? this.#root],
      stallTimeoutSeconds: this.#options.stallTimeoutSeconds,
      state: () => ({ ...this.follower.facts, phase: this.clock.current }),
      onWarning: (message) => this.tell('warn', message),
      onStall: (diagnosis) => stall.abort(diagnosis),
    });
    const show = (output: Buffer): void => {
      if (output.length === 0) return;
      this.log.write(output);
      this.emit({ type: 'output', text: decoder.write(output) });
    };
    const exit = await runCommand(
      step,
      this.#env,
      (chunk) => {
        heard();
        show(this.#secrets.filter(chunk));
        if (step.kind === 'cook') this.follower.write(chunk);
      },
      AbortSignal.any([stall.signal, ...(cancel ? [cancel] : [])]),
    ).finally(end);
    show(this.#secrets.flush());
    if (step.kind === 'cook') this.follower.end();
    this.#options.logger?.info({ exit }, 'command ended');

    cancel?.throwIfAborted();
    if (stall.signal.aborted) return stall.signal.reason as Diagnosis;
    if (exit === 0) return undefined;
    // A program that was killed did not get to say why.
    const failed = typeof exit === 'number' && exit !== KILLED;
    return (
      (await this.diagnose({ failed })) ?? unexplained(`${step.program} ended with ${exit}`, this.log.path)
    );
  }

  /** What the log says went wrong, if anything. */
  async diagnose(known: Pick<ExplainOptions, 'maps' | 'failed'>): Promise<Diagnosis | undefined> {
    const { line: engine, signal } = this.#options;
    return (await explain(this.log.read(), { ...known, engine, signal })).diagnosis ?? undefined;
  }
}

function unexplained(summary: string, log: string): Diagnosis {
  return { cause: null, summary, line: null, fix: `Read the end of ${log}.`, context: [], occurrences: 0 };
}
