import type { Diagnosis } from '@carla/report';
import { isServer } from '../catalogue/entry.js';
import { CHECK_THE_GPU } from '../catalogue/graphics.js';
import type { Gathered, Place } from './gather.js';

/** How a log ends. */
export interface LogEnd {
  /** Its last line; absent when it is blank. */
  last: Place | undefined;
  /** That line is worth quoting. */
  hasLastWords: boolean;
  /** The caller saw the program end with an error. */
  failed: boolean;
}

/** What can still be said of a log in which the catalogue finds nothing. */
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
      fix: `"carla-package run --smoke" tells whether it works. ${CHECK_THE_GPU} A Development package logs more.`,
    };
  }
  return {
    ...nothing,
    context: last.context,
    summary: course.building
      ? `The log stops at line ${last.line}, with no error and before the end of the build.`
      : 'The text shows neither an error nor the end of a CARLA packaging run.',
    fix: course.building
      ? 'Check that this is the whole log and that the build is not still running. If it died silently, the kernel log (dmesg) says whether the system killed it.'
      : 'Give the whole output of a build or a server, standard error included.',
  };
}
