import {
  createReport,
  fail,
  pass,
  warn,
  withTypedErrors,
  type Diagnosis,
  type ExplainReport,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import { PATTERNS } from './diagnose/classify.js';
import { gather, placeOf, startGathering } from './diagnose/gather.js';
import { judge } from './diagnose/judge.js';
import { readChunks } from './read-chunks.js';
import { createPrefilter } from './scan/prefilter.js';
import { createScanner } from './scan/scanner.js';

/** Options of {@link explain}. */
export interface ExplainOptions extends VerdictOptions, TaskOptions {
  /** Package paths of the maps that the cook was asked for, which a log does not always say. */
  maps?: readonly string[];
}

/**
 * Finds the root cause of a failed build in its log, given as a path or as a stream of bytes.
 * A log that is empty or unfinished fails too; one that is not text is an `unknown-input` error.
 */
export function explain(
  source: string | AsyncIterable<Uint8Array>,
  options: ExplainOptions = {},
): Promise<ExplainReport> {
  const { maps = [], signal } = options;
  return withTypedErrors(signal, async () => {
    const state = startGathering(maps);
    const scanner = createScanner(createPrefilter(PATTERNS), (line, candidates) =>
      gather(state, line, candidates, maps),
    );
    for await (const chunk of readChunks(source, options)) scanner.write(chunk);
    const last = scanner.end();
    const { diagnosis, others } = judge(state, last && placeOf(last));

    const path = typeof source === 'string' ? source : undefined;
    const findings = [
      diagnosis === null
        ? pass('build', 'The log shows a build that finished without a fault', path)
        : fail('build', located(diagnosis), diagnosis.fix, path),
      ...others.map((other) => warn('build', located(other), other.fix, path)),
    ];
    const notes = state.earlierRuns > 0 ? ['The log holds several runs; only the last was judged.'] : [];
    return { ...createReport(findings, options, notes), diagnosis };
  });
}

/** What a server's output says of its failure, if any line does. */
export function diagnoseServer(output: string, _engine: string): Diagnosis | undefined {
  const state = startGathering([]);
  const scanner = createScanner(createPrefilter(PATTERNS), (line, found) => gather(state, line, found, []));
  scanner.write(Buffer.from(output.replace(/[^\P{Cc}\s\x1b]/gu, ' ')));
  const last = scanner.end();
  const { diagnosis } = judge(state, last && placeOf(last));
  return diagnosis?.line ? diagnosis : undefined;
}

function located({ line, summary }: Diagnosis): string {
  return line === null ? summary : `Line ${line}: ${summary}`;
}
