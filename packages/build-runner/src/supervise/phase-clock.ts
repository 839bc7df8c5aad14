import type { BuildReport, Phase } from '@carla/report';

/** Adds up the time spent in each phase. */
export class PhaseClock {
  readonly #milliseconds = new Map<Phase, number>();
  #current: Phase | undefined;
  #since = 0;

  get current(): Phase | undefined {
    return this.#current;
  }

  enter(phase: Phase | undefined): void {
    const now = performance.now();
    if (this.#current) {
      this.#milliseconds.set(this.#current, (this.#milliseconds.get(this.#current) ?? 0) + now - this.#since);
    }
    this.#current = phase;
    this.#since = now;
  }

  stop(): BuildReport['phases'] {
    this.enter(undefined);
    return [...this.#milliseconds].map(([phase, spent]) => ({ phase, seconds: Math.round(spent) / 1000 }));
  }
}
