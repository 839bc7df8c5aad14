import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PackagingError, withTypedErrors, type Report } from '@carla/report';
import { makeFolders } from '@carla/report/internal';
import { archiveFormatOf, isContainerFile } from '@carla/rules';
import { absolute, type CommandOptions } from './context.js';

/** Writes any report's findings as JUnit XML, for CI dashboards. */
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
    );
  });
}

/** Refuses a report file whose name suggests a slip, as in `--html package.tar.gz`. */
export function assertReportFile(path: string): void {
  if (existsSync(path) && (isContainerFile(path) || archiveFormatOf(path) !== undefined)) {
    throw new PackagingError('usage', `${path} is a package, and the report would overwrite it.`, {
      fix: 'Give the report a name of its own.',
    });
  }
}

export async function writeReportFile(path: string, text: string): Promise<void> {
  assertReportFile(path);
  // A rename would put a file in the place of a FIFO or a device.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFile(path, text);
  const { default: writeFileAtomic } = await import('write-file-atomic');
  makeFolders(dirname(path));
  await writeFileAtomic(path, text);
}
