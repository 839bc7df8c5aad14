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
