// The public API of @carla/build-log. Generated: see docs/releasing.md.

import { Diagnosis, VerdictOptions, TaskOptions, ExplainReport, Phase, TaskEvent } from '@carla/report';
import { EngineId } from '@carla/rules';
import { IdsOf } from '@carla/report';

declare module '@carla/build-log' {
  export { CAUSES };
  export { CHECKS };
  export { ExplainOptions };
  export { LogFacts };
  export { LogFollower };
  export { createLogFollower };
  export { diagnoseServer };
  export { explain };
  export { howToGetLibrary };
}

declare module '@carla/build-log/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

declare module '@carla/report' {
  interface KnownCauses extends Record<(typeof CAUSES)[number], true> {}
}

/** The slug of every cause in the catalogue, sorted. */
declare const CAUSES: readonly (
  | 'opendrive-missing'
  | 'package-json-invalid'
  | 'link-error'
  | 'path-with-spaces'
  | 'path-too-long'
  | 'library-missing'
  | 'out-of-memory'
  | 'gpu-failure'
  | 'wheel-mismatch'
  | 'python-module-missing'
  | 'disk-full'
  | 'running-as-root'
  | 'engine-root-invalid'
  | 'windows-sdk-missing'
  | 'version-tag-missing'
  | 'plugin-missing'
  | 'download-failed'
  | 'package-json-not-found'
  | 'content-missing'
  | 'town15-uncookable'
  | 'content-damaged'
  | 'content-mismatch'
  | 'map-not-cooked'
  | 'python-artifact-missing'
  | 'numpy-too-new'
  | 'python-headers-missing'
  | 'argument-refused'
  | 'stock-engine'
  | 'compiler-missing'
  | 'editor-not-built'
  | 'conflicting-build'
  | 'dlss-sdk-missing'
  | 'preset-invalid'
  | 'not-configured'
  | 'editor-hang'
  | 'zen-stall'
  | 'copy-failed'
  | 'plugins-dir-missing'
  | 'extra-file-missing'
  | 'server-not-staged'
  | 'content-pack-leak'
  | 'release-metadata-incomplete'
  | 'archive-failed'
  | 'archive-truncated'
  | 'import-conflict'
  | 'corrupt-cooked-asset'
  | 'map-not-in-cook-list'
  | 'package-not-imported'
  | 'port-in-use'
  | 'stdin-closed'
)[];

/** The checks that this library owns. */
declare const CHECKS: {
  artifact: {
    build: {
      meaning: string;
      fix: string;
    };
  };
  server: {
    'server-boot': {
      meaning: string;
      fix: string;
    };
  };
};

/**
 * Turns the output of a build or a map import into `phase` events, on change only, and `progress`
 * events labelled `compile`, `cook` or `shaders`. Only the start of a very long line is read.
 */
declare function createLogFollower(onEvent: (event: TaskEvent) => void): LogFollower;

/** The known cause or the crash that a server's output shows, by the same catalogue as `explain`. */
declare function diagnoseServer(output: string, engine: EngineId): Diagnosis | undefined;

/**
 * Finds the root cause of a failure in the log of a build, an import, a server or a client, given as a path or as a stream of bytes.
 * A log with neither an error nor an end is `unproven`; one that is not text is an `unknown-input` error.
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

/** What the output of a running build has shown so far. A value is null until it has been seen. */
interface LogFacts {
  phase: Phase | null;
  /** The version in the names of UE4 artifacts. */
  tag: string | null;
  /** The archive or folder of a UE4 release. */
  releasePath: string | null;
  /** The latest whole line that is not blank, without colour codes. */
  lastLine: string | null;
  /** The latest cook had no errors and its editor has not been seen to exit. If the log goes silent now, the editor hangs. */
  cookSucceeded: boolean;
  /** A copy into the package had to be retried, so an old file may have stayed there. */
  copyRetried: boolean;
}

/** Reads a build's output as it arrives. */
interface LogFollower {
  /** Takes the next bytes. A chunk may end in the middle of a line or a character. */
  write(chunk: Uint8Array): void;
  /** Reads a last line that has no line ending. */
  end(): void;
  /** The same object throughout, which changes as lines arrive. */
  readonly facts: Readonly<LogFacts>;
}
