import { appendFileSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from './faults.js';

/** One start of a stand-in program. */
export interface ProgramRun {
  program: 'build' | 'uat' | 'editor' | 'shader-worker' | 'server';
  args: string[];
  pid: number;
}

/** The folder through which a test and the programs of its stand-in talk: faults one way, runs the other. */
export class State {
  constructor(readonly folder: string) {}

  /** One name per line, so that shell and CMake can read it too. */
  setFaults(faults: readonly Fault[]): void {
    writeFileSync(join(this.folder, 'faults'), faults.map((fault) => `${fault}\n`).join(''));
  }

  has(fault: Fault): boolean {
    return this.lines('faults').includes(fault);
  }

  /** Records this process and applies the faults that all programs share. */
  enter(program: ProgramRun['program'], args: string[]): void {
    if (this.has('ignores-sigterm')) process.on('SIGTERM', () => undefined);
    if (!existsSync(this.folder)) return;
    // Windows soon gives a pid to another process, so a test tells by this open file that the program still runs.
    if (process.platform === 'win32') openSync(join(this.folder, `${program}.${process.pid}.running`), 'w');
    const run: ProgramRun = { program, args, pid: process.pid };
    appendFileSync(join(this.folder, 'runs'), `${JSON.stringify(run)}\n`);
  }

  runs(): ProgramRun[] {
    return this.lines('runs').map((line) => JSON.parse(line) as ProgramRun);
  }

  /** Keeps this process alive until the stand-in is deleted, so that a failed test leaves nothing running. */
  idle(): Promise<never> {
    const existed = existsSync(this.folder);
    return new Promise(() => {
      setInterval(() => {
        if (existed && !existsSync(this.folder)) process.exit(1);
      }, 500);
    });
  }

  private lines(name: string): string[] {
    const file = join(this.folder, name);
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  }
}
