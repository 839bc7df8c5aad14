import { appendFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makeFolders } from '@carla/kit';
import { withTypedErrors, type Report } from '@carla/report';
import { absolute, type CommandOptions } from './context.js';
import { assertOutputFile, isStream, type OutputOption } from './output-files.js';

/** Writes any report's findings as JUnit XML, for CI dashboards. It replaces no file but an earlier one of these. */
export function writeJunit(
  report: Report,
  file: string,
  options: CommandOptions & { name?: string } = {},
): Promise<void> {
  return withTypedErrors(undefined, async () => {
    const { renderJunit } = await import('@carla/report/junit');
    await writeReportFile(
      absolute(file, options),
      renderJunit(report, { name: options.name, strict: options.strict }),
      'junit',
    );
  });
}

export async function writeReportFile(path: string, text: string, kind: OutputOption): Promise<void> {
  assertOutputFile(kind, path);
  // A rename would put a file in the place of a FIFO or a device.
  if (isStream(path)) return appendFile(path, text);
  const { default: writeFileAtomic } = await import('write-file-atomic');
  makeFolders(dirname(path));
  await writeFileAtomic(path, text);
}
