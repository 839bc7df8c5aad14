import type { Diagnosis } from '@carla/report';
import { byPlatform, isServer, worded, type RunFacts } from '../catalogue/entry.js';
import { CHECK_THE_GPU } from '../catalogue/graphics.js';
import type { Gathered, Place } from './gather.js';

/** How a log ends. */
export interface LogEnd {
  /** Its last line; absent when it is blank. */
  last: Place | undefined;
  /** The last line says more than that the run began, ended or failed. */
  hasLastWords: boolean;
  /** The caller saw the program end with an error. */
  failed: boolean;
}

const DIED_SILENTLY = byPlatform({
  linux: 'If it died silently, "sudo dmesg" says whether the system killed it.',
  windows: 'If it died silently, look in the Event Viewer, under Windows Logs.',
});

/** The diagnosis of a log in which the catalogue finds nothing. */
export function withoutCause({ course, ending, aboveEnding }: Gathered, end: LogEnd): Diagnosis {
  const { last } = end;
  const showsFailure = course.failed || course.crashed || end.failed;
  const nothing = {
    cause: null,
    line: null,
    context: [],
    occurrences: 0,
    ...(!showsFailure && { inconclusive: true }),
  };
  if (last === undefined || (last.message === '' && last.line === 1)) {
    return {
      ...nothing,
      summary: 'The log is empty.',
      fix: 'Capture both output streams of the build, as in "make package > build.log 2>&1".',
    };
  }
  const lastWords = aboveEnding ?? (end.failed && end.hasLastWords && !course.failed ? last : undefined);
  if (lastWords !== undefined) {
    return {
      cause: null,
      summary: `The last line before the failure is: ${lastWords.message}`,
      line: lastWords.line,
      fix: 'Mend what that line names. If it only says what was begun, that step failed in silence: run it by itself.',
      context: lastWords.context,
      occurrences: 1,
    };
  }
  if (course.failed || end.failed) {
    return {
      ...nothing,
      context: (ending ?? last).context,
      summary: 'The build failed, but this log holds only the closing lines, which name no cause.',
      fix: 'Explain the whole output, standard error included, or the automation tool’s own log (LocalBuildLogs/Log.txt). The cause can stand an hour before the end.',
    };
  }
  if (isServer(course)) {
    return {
      ...nothing,
      context: last.context,
      summary: course.crashed
        ? 'The server gave up without naming a reason.'
        : 'This is a server’s output, and it does not show whether the server came up. A Shipping server prints no more than this even when all is well.',
      fix: `"carla-package run --smoke" tells whether it works. ${worded(CHECK_THE_GPU, course)} A Development package logs more.`,
    };
  }
  return { ...nothing, context: last.context, ...whyUnfinished(course, last.line) };
}

function whyUnfinished(course: RunFacts, lastLine: number): Pick<Diagnosis, 'summary' | 'fix'> {
  const { seen } = course;
  if (course.importing && !seen.has('importStep')) {
    return {
      summary: 'The import started no editor step. If it has ended, it found nothing to import.',
      fix: '"carla-package lint Import" says what the folder holds. Set PYTHONUNBUFFERED=1 to see each step as it starts.',
    };
  }
  if (course.importing) {
    return {
      summary: `The import shows no error up to line ${lastLine}, but the log does not show that it made a level.`,
      fix: 'Look for the new .umap file, or the new props, in the package’s folder under Content. An import prints nothing when it succeeds.',
    };
  }
  if (course.building) {
    const remark = seen.has('foreignOption')
      ? ' "parse-options: unrecognized option" is harmless: every script is given all of ARGS.'
      : '';
    return {
      summary: `The log stops at line ${lastLine}, with no error and before the end of the build.${remark}`,
      fix: `Check that this is the whole log and that the build is not still running. ${worded(DIED_SILENTLY, course)}`,
    };
  }
  if (seen.has('versionMismatch')) {
    return {
      summary: 'The Python client is of another version than the server, but its output shows no failure.',
      fix: 'If it misbehaves, install the wheel from the PythonAPI folder of the server’s own package.',
    };
  }
  return {
    summary: 'The text shows neither an error nor the end of a CARLA packaging run.',
    fix: 'Give the whole output of a build, an import, a server or a client, standard error included.',
  };
}
