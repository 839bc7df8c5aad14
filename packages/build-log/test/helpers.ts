import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { explain } from '../src/index.js';

export const readCase = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url), 'utf8');

export const explainText = (text, options?) =>
  explain(Readable.from([Buffer.from(Array.isArray(text) ? `${text.join('\n')}\n` : text)]), options);

/** The cause and the line, or null for a good build. */
export async function answer(text, options?) {
  const { diagnosis } = await explainText(text, options);
  return diagnosis && [diagnosis.cause, diagnosis.line];
}

export const banner = (text) => `********** ${text} **********`;

export const COOK_FAILED = [
  'ERROR: Cook failed.',
  'AutomationTool exiting with ExitCode=25 (Error_UnknownCookFailure)',
  'RunUAT ERROR: AutomationTool was unable to run successfully.',
  'make: *** [Util/BuildTools/Linux.mk:17: package] Error 25',
];

export const TOOL_SUCCEEDED = [
  'LogInit: Display: Success - 0 error(s), 9 warning(s)',
  'Took 9.1s to run UE4Editor, ExitCode=0',
  banner('COOK COMMAND COMPLETED'),
  'BUILD SUCCESSFUL',
  'AutomationTool exiting with ExitCode=0 (Success)',
];

const eachLine = (change) => (text) => text.replace(/.+/g, change);

export const FORMS = {
  'as it is': (text) => text,
  'with CRLF and a BOM': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'without the last line ending': (text) => text.trimEnd(),
  'in colour': eachLine((line) => `\x1b[1;35m${line.replace(': ', ': \x1b[0m\x1b[K')}\x1b[0m`),
  'behind progress meters': eachLine((line) => ` 10%\r 99%\r${line}`),
  'from GitHub Actions': eachLine((line) => `2025-03-04T10:11:12.1234567Z ${line}`),
  'from gh run view': eachLine((line) => `build\tPackage CARLA\t2025-03-04T10:11:12.1234567Z ${line}`),
  'from Jenkins': eachLine((line) => `[2025-03-04T10:11:12.123Z] ${line}`),
  'from TeamCity': eachLine((line) => `[10:11:12]W: ${line}`),
  'from docker build': eachLine((line) => `#14 812.3 ${line}`),
  'from the summary of a failed docker build': eachLine((line) => `812.3 ${line}`),
  'from docker compose': eachLine((line) => `carla-1  | ${line}`),
};

/** The summary and the fix, as one text. */
export async function advice(text, options?) {
  const { diagnosis } = await explainText(text, options);
  return `${diagnosis.summary} ${diagnosis.fix}`;
}
