import { ENGINE_LINES, type EngineId } from '@carla/rules';
import type { Marker } from './markers.js';

/**
 * Which entry is blamed when several match, from first to last. Within a rank the earliest line wins.
 *
 * - `stall`: the last line of a process that hung. It is forgotten once the build moves on
 * - `root`: a fault of the machine, which sets off other errors
 * - `cause`: a known cause
 * - `crash`: how a program died. This comes before the errors that it survived
 * - `error`: a specific error that may have many causes
 * - `clue`: a line that is often harmless
 */
export type Rank = 'stall' | 'root' | 'cause' | 'crash' | 'error' | 'clue';

/** The system that a log was written on. */
export type Platform = 'linux' | 'windows';

/** What the log has shown so far about the run that it records. */
export interface RunFacts {
  /** The log comes from a build or a map import, not from a server or a client. */
  building: boolean;
  /** The log comes from CARLA's import of maps and props. */
  importing: boolean;
  /** An Unreal program has started. It is a server, unless `building` is also true. */
  booted: boolean;
  /** The server has loaded a map or opened its port. */
  serving: boolean;
  crashed: boolean;
  engine: EngineId | undefined;
  platform: Platform | undefined;
  /** Every marker that has matched a line of this run. */
  seen: ReadonlySet<Marker>;
  /** The last line of the latest Python traceback, or an empty string. */
  exception: string;
  /** A plug-in's module was found, and the system would not load it. */
  moduleUnloadable: boolean;
  /** The latest address that a download was tried from or redirected to. */
  address: string;
  /** The current cook makes an asset package, not a release. */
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
 * One kind of failure. Patterns see a line without colour codes, indent and timestamps.
 *
 * The scanner first searches the raw bytes for each pattern's plain text. So every top-level alternative needs
 * five bytes of plain text outside groups and character classes.
 *
 * Write "A and B in any order" as `^(?=.*A).*B`, which takes linear time. The scanner searches for B, so where
 * a message may wrap over several lines, B has to be the part on its first line.
 */
export interface Entry<Slug extends string | null = string | null> {
  /** Null when no slug fits. The blamed line is then added to the summary, unless `known` is set. */
  cause: Slug;
  /** The entry has no slug, but it explains the failure just as an entry with a slug does. */
  known?: true;
  summary: Wording;
  fix: Wording;
  /** Lines that prove this failure. A line that is logged as a warning counts only as an echo. */
  signs: RegExp[];
  /** Lines that only suggest this failure. They are blamed when nothing better is found. */
  echoes?: RegExp[];
  /** Default: `cause`. */
  rank?: Rank;
  /** Whether a sign fails the run or warns when its step later claims success. By default it is forgotten. */
  despiteSuccess?: 'fail' | 'warn';
  /** A sign counts in full even when it is logged as a warning or a remark. */
  understated?: true;
  /** The signs also appear when a person kills a hung process, so they do not rule out a hang. */
  kill?: true;
  /** The signs are frames of a call stack. Entries without this flag are never tried on frames. */
  frames?: true;
  /** Blame the last matching line instead of the first. */
  latest?: true;
  /** A further condition on the whole run, tested at its end. */
  holds?: (facts: RunFacts) => boolean;
  /** A further condition on a matching line. */
  when?: (facts: RunFacts, message: string) => boolean;
}

/** A part of the catalogue. Its type keeps the slugs, from which `Cause` is made. */
export function entries<Slug extends string | null>(list: Entry<Slug>[]): Entry<Slug>[] {
  return list;
}

/** Whether the entry says why a run failed, and does not merely quote an error. */
export function isKnown({ cause, known }: Entry): boolean {
  return cause !== null || known === true;
}

/** Whether the log comes from a packaged server. */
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

/** Words for the log's platform, or for both when it does not say which. */
export function byPlatform(words: Record<Platform, Wording>): Wording {
  return (facts, message) => {
    const on = (platform: Platform): string => worded(words[platform], { ...facts, platform }, message);
    return facts.platform === undefined
      ? `On Linux: ${on('linux')} On Windows: ${on('windows')}`
      : on(facts.platform);
  };
}

/** Words for a build, and for a server. */
export function byStage(words: { build: Wording; server: Wording }): Wording {
  return (facts, message) => worded(isServer(facts) ? words.server : words.build, facts, message);
}

/** Several wordings, one after another. */
export function joined(...parts: Wording[]): Wording {
  return (facts, message) => parts.map((part) => worded(part, facts, message)).join(' ');
}

/** The text of a wording for this run and this line. */
export function worded(wording: Wording, facts: RunFacts, message = ''): string {
  return typeof wording === 'string' ? wording : wording(facts, message);
}
