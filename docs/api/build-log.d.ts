// The public API of @carla/build-log. Generated: see docs/releasing.md.

import { Diagnosis } from '@carla/report';
import { EngineId } from '@carla/rules';
import { VerdictOptions, TaskOptions, ExplainReport, Phase, TaskEvent } from '@carla/report';

declare module '@carla/build-log' {
  export { ExplainOptions };
  export { LogFacts };
  export { LogFollower };
  export { createLogFollower };
  export { explain };
}

declare module '@carla/build-log/internal' {
  export { diagnoseServer };
  export { howToGetLibrary };
}

/**
 * Turns the output of a build of either engine line into `phase` events, on change only, and `progress`
 * events labelled `compile`, `cook` or `shaders`. Of a very long line only the start is read.
 */
declare function createLogFollower(onEvent: (event: TaskEvent) => void): LogFollower;

/** The known cause or the crash that a server's output shows, by the same catalogue as `explain`. */
declare function diagnoseServer(output: string, engine: EngineId): Diagnosis | undefined;

/**
 * Finds the root cause of a failure in the log of a build or a server, given as a path or as a stream of bytes.
 * A log that is empty or unfinished fails too; one that is not text is an `unknown-input` error.
 */
declare function explain(
  source: string | AsyncIterable<Uint8Array>,
  options?: ExplainOptions,
): Promise<ExplainReport>;

/** Options of {@link explain}. */
interface ExplainOptions extends VerdictOptions, TaskOptions {
  /** Package paths of the maps that the cook was asked for, which a log does not always say. */
  maps?: readonly string[];
  /** The engine line, so that a fix is worded for it alone. Default: what the log shows. */
  engine?: EngineId;
  /** The build is known to have ended with an error, which its log does not always say. */
  failed?: boolean;
}

/** The fix for a shared library that is missing. */
declare function howToGetLibrary(name: string, building?: boolean): string;

/** What a running build has said so far. What it has not said is null. */
interface LogFacts {
  phase: Phase | null;
  /** The version in the names of UE4 artifacts. */
  tag: string | null;
  /** The archive or folder of a UE4 release. */
  releasePath: string | null;
  /** The latest whole line that is not blank, without colour codes. */
  lastLine: string | null;
  /** The latest cook had no errors and its editor has not been seen to exit. Silence now is a hang. */
  cookSucceeded: boolean;
  /** A copy into the package had to be retried, so an old file may have stayed there. */
  copyRetried: boolean;
}

/** Reads a build's output as it arrives. */
interface LogFollower {
  /** Takes the next bytes, cut anywhere. */
  write(chunk: Uint8Array): void;
  /** Reads a last line that has no line ending. */
  end(): void;
  /** Updated in place. */
  readonly facts: Readonly<LogFacts>;
}
