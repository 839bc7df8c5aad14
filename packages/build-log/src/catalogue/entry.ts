import type { Cause } from '@carla/report';
import { ENGINE_LINES, type EngineId } from '@carla/rules';

/**
 * Which entry is blamed when several match, from first to last. Within a rank the earliest line wins.
 *
 * - `stall`: the last words of a process that hung. Dropped once the build moves on
 * - `root`: a fault of the machine, which sets off other errors
 * - `cause`: a known cause
 * - `crash`: how a server died. Its log is full of errors that it lived through
 * - `error`: a specific error that may have many causes
 * - `clue`: a line that is often harmless
 */
export type Rank = 'stall' | 'root' | 'cause' | 'crash' | 'error' | 'clue';

/** What the log has shown so far about the run that it records. */
export interface RunFacts {
  /** It is a build's log, not a server's or a client's. */
  building: boolean;
  /** Unreal's own first lines were seen. Unless `building` too, it is a server's log. */
  booted: boolean;
  /** A world came up. */
  serving: boolean;
  crashed: boolean;
  engine: EngineId | undefined;
  /** A plug-in's module was found, and the system would not load it. */
  moduleUnloadable: boolean;
  /** The latest address that a download was tried from, or sent on to. */
  address: string;
  /** The cook at hand is an asset package's. */
  assetPackage: boolean;
  /** The editor has logged a cook without errors and has not been seen to exit. */
  cookSucceeded: boolean;
  /** The highest N of `Failure - N error(s)`. */
  cookErrors: number;
  /** Lower-case package paths of the maps that the cook was asked for. */
  requestedMaps: ReadonlySet<string>;
}

/** Words for a user, which may depend on the run and on the line that is blamed. */
export type Wording = string | ((facts: RunFacts, message: string) => string);

/**
 * One kind of failure. Patterns see a line without colour codes, indent and timestamps. Each top-level
 * alternative needs five bytes of plain text outside groups and classes, which the scanner looks for first.
 * Write "A and B in any order" as `^(?=.*A).*B`, which reads the line once, with the earlier one as B.
 */
export interface Entry {
  /** Null when the line tells what went wrong but not why. */
  cause: Cause | null;
  summary: Wording;
  fix: Wording;
  /** Lines that show it. On a warning they count only as `echoes` do. */
  signs: RegExp[];
  /** Lines that suggest it, blamed when nothing better is found. */
  echoes?: RegExp[];
  /** Default: `cause`. */
  rank?: Rank;
  /** What a sign means when its step goes on to claim success. Default: nothing. */
  despiteSuccess?: 'fail' | 'warn';
  /** The tool logs its signs as mere warnings or remarks. */
  understated?: true;
  /** Its signs also follow when a person ends a hung process. */
  kill?: true;
  /** Its signs are frames of a call stack, which no other entry is tried on. */
  frames?: true;
  /** Its last sign counts, not its first. */
  latest?: true;
  /** A further condition on the whole run, tested at its end. */
  holds?: (facts: RunFacts) => boolean;
  /** A further condition on a matching line. */
  when?: (facts: RunFacts, message: string) => boolean;
}

/** Whether the log is a packaged server's. */
export function isServer({ booted, building }: RunFacts): boolean {
  return booted && !building;
}

/** Words for the log's engine line, or for both when it does not say which. */
export function byLine(words: Record<EngineId, string>): (facts: RunFacts) => string {
  return ({ engine }) =>
    engine === undefined
      ? Object.values(ENGINE_LINES)
          .map(({ id, label }) => `On ${label}: ${words[id]}`)
          .join(' ')
      : words[engine];
}

/** Words for both engine lines, and then each one's own. */
export function after(common: string, words: Record<EngineId, string>): Wording {
  return (facts) => `${common} ${byLine(words)(facts)}`;
}

/** Words for a build, and for a server. */
export function byStage(words: { build: string; server: string }): Wording {
  return (facts) => (isServer(facts) ? words.server : words.build);
}
