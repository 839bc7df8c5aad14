import {
  createReport,
  fail,
  pass,
  unproven,
  warn,
  withTypedErrors,
  type Diagnosis,
  type ExplainReport,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import type { EngineId } from '@carla/rules';
import { isServer } from './catalogue/entry.js';
import type { Course } from './diagnose/course.js';
import { createLogReader } from './diagnose/reader.js';
import { readChunks } from './read-chunks.js';

/** Options of {@link explain}. */
export interface ExplainOptions extends VerdictOptions, TaskOptions {
  /** Package paths of the maps that the cook was asked for, which a log does not always say. */
  maps?: readonly string[];
  /** The engine line, so that a fix is worded for it alone. Default: what the log shows. */
  engine?: EngineId;
  /** The build is known to have ended with an error, which its log does not always say. */
  failed?: boolean;
}

/**
 * Finds the root cause of a failure in the log of a build, an import, a server or a client, given as a path or as a stream of bytes.
 * A log with neither an error nor an end is `unproven`; one that is not text is an `unknown-input` error.
 */
export function explain(
  source: string | AsyncIterable<Uint8Array>,
  options: ExplainOptions = {},
): Promise<ExplainReport> {
  const { maps, engine, failed, signal } = options;
  return withTypedErrors(signal, async () => {
    const reader = createLogReader({ maps, engine });
    for await (const chunk of readChunks(source, options)) reader.write(chunk);
    const { diagnosis, others, course, earlierRuns } = reader.end(failed);

    const path = typeof source === 'string' ? source : undefined;
    const findings = [
      diagnosis === null
        ? pass('build', `The log shows ${goodRun(course)} without a fault`, path)
        : (diagnosis.inconclusive ? unproven : fail)('build', located(diagnosis), diagnosis.fix, path),
      ...others.map((other) => warn('build', located(other), other.fix, path)),
    ];
    const notes = [
      earlierRuns > 0 && 'The log holds several runs; only the last was judged.',
      course.importing &&
        diagnosis === null &&
        'An import can keep an old level or drop tiles without a message, so check what is in Content.',
      course.stopping &&
        'CARLA often crashes on its way out, so what follows the request to exit was not judged.',
    ].filter((note) => note !== false);
    return { ...createReport(findings, options, notes), diagnosis };
  });
}

function goodRun(course: Course): string {
  if (isServer(course))
    return `a server that ${course.stopping ? 'ran until it was told to exit' : 'came up'},`;
  if (course.importing) return 'an import that ran its editor steps';
  return course.seen.has('pakDone') && !course.building
    ? 'UnrealPak running to its end'
    : 'a build that finished';
}

function located({ line, summary }: Diagnosis): string {
  return line === null ? summary : `Line ${line}: ${summary}`;
}
