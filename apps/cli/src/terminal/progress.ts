import { printable } from '@carla/kit';
import type { TaskEvent } from '@carla/report';
import { renderFindings, wrap } from '@carla/report/text';
import { adviceWithFlags } from './flags.js';
import { statusLine, type Status } from './status-line.js';

/** Where and how progress is shown. */
export interface ProgressTarget {
  stream: Pick<NodeJS.WriteStream, 'write' | 'columns'>;
  /** Redraw one line in place. Otherwise print a line per phase and a heartbeat. */
  interactive: boolean;
  color: boolean;
  width?: number;
  /** Pass the child's raw output through. */
  rawOutput: boolean;
}

const REDRAW_MS = 200;
const HEARTBEAT_MS = 60_000;
const CLEAR_LINE = '\r\x1b[2K';

/** Shows a job's events while it runs. */
export class ProgressDisplay {
  readonly #target: ProgressTarget;
  readonly #redraws: boolean;
  readonly #startedAt = Date.now();
  readonly #timer: NodeJS.Timeout;
  #status: Omit<Status, 'elapsedMs'> = {};
  #drawn = false;

  constructor(target: ProgressTarget) {
    this.#target = target;
    this.#redraws = target.interactive && !target.rawOutput;
    this.#timer = setInterval(() => this.#showStatus(), this.#redraws ? REDRAW_MS : HEARTBEAT_MS).unref();
  }

  show(event: TaskEvent): void {
    switch (event.type) {
      case 'checked': {
        const warnings = event.findings.filter(({ status }) => status === 'warn');
        this.#print(renderFindings(warnings.map(adviceWithFlags), this.#target));
        break;
      }
      case 'phase':
        this.#status = { phase: event.phase };
        this.#showStatus();
        break;
      case 'progress':
        this.#status.progress = event;
        break;
      case 'output':
        if (this.#target.rawOutput) this.#print(event.text);
        break;
      case 'message':
        // A finished read is no longer what the job is doing.
        if (!this.#status.phase) this.#status = {};
        this.#print(
          wrap(
            `${event.level === 'warn' ? 'Warning: ' : ''}${printable(adviceWithFlags(event).message)}\n`,
            this.#target.width,
          ),
        );
    }
  }

  end(): void {
    clearInterval(this.#timer);
    if (this.#drawn) this.#target.stream.write(CLEAR_LINE);
  }

  #showStatus(): void {
    if (!this.#status.phase && !this.#status.progress) return;
    const line = printable(
      statusLine({ ...this.#status, elapsedMs: Date.now() - this.#startedAt }, this.#redraws),
    );
    const { stream } = this.#target;
    stream.write(this.#redraws ? CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1) : `${line}\n`);
    this.#drawn = this.#redraws;
  }

  #print(text: string): void {
    if (text === '') return;
    this.#target.stream.write(this.#drawn ? CLEAR_LINE + text : text);
    this.#drawn = false;
  }
}
