import { StreamDecoder } from '@carla/kit';
import { createPrefilter, type Prefilter } from '../scan/prefilter.js';
import { createScanner } from '../scan/scanner.js';
import { PATTERNS } from './classify.js';
import type { Known } from './course.js';
import { gather, lastRun, placeOf, startGathering, type Gathered } from './gather.js';
import { judge, type Verdict } from './judge.js';
import { saysSomething } from './surroundings.js';

/** Takes a log in pieces of any size, and judges it at its end. */
export interface LogReader {
  write: (chunk: Uint8Array) => void;
  /** @param failed the program is known to have ended with an error */
  end: (failed?: boolean) => Verdict & Pick<Gathered, 'course' | 'earlierRuns'>;
}

let prefilter: Prefilter | undefined;

export function createLogReader(known: Known): LogReader {
  const decoder = new StreamDecoder();
  const state = startGathering(known);
  const scanner = createScanner((prefilter ??= createPrefilter(PATTERNS)), (line, candidates) =>
    gather(state, line, candidates, known),
  );
  return {
    write: (chunk) => scanner.write(decoder.toUtf8(chunk)),
    end(failed = false) {
      const line = scanner.end();
      const end = {
        last: line && placeOf(line),
        hasLastWords: line !== undefined && saysSomething(line),
        failed,
      };
      const run = lastRun(state);
      return { ...judge(run, end), course: run.course, earlierRuns: run.earlierRuns };
    },
  };
}
