import { randomBytes } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { access, constants, open, realpath, rename, rm, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { archiveFormatOf, makeFolders } from '@carla/kit';
import { isSystemError, option, PackagingError } from '@carla/report';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

/** Refuses an output path before any work is done. */
export async function checkOutput(out: string, folder: string, force: boolean): Promise<void> {
  if (archiveFormatOf(out) === '.tar') {
    throw new PackagingError(
      'usage',
      `${out} is the name of a plain tar, and archives are written compressed.`,
      {
        fix: 'End it in .tar.gz or .zip.',
      },
    );
  }
  const { existing, missing } = await splitAtExisting(dirname(out));
  if (join(existing, missing, sep).startsWith(join(await realpath(folder), sep))) {
    throw new PackagingError('usage', `${out} lies inside the folder that is being archived.`, {
      fix: `Write it outside ${folder}.`,
    });
  }
  checkReplaceable(out, force);
  if (archiveFormatOf(out) === undefined && (await holdsOtherData(out))) {
    throw new PackagingError('exists', `${out} is not an archive, so it is not replaced.`, {
      fix: 'Choose another name, which ends in .tar.gz or .zip.',
    });
  }
  // Making the missing folders would report a read-only disk as a path that does not exist.
  await access(existing, constants.W_OK);
}

/** Has `write` fill a temporary file, which then becomes `out` or is removed. `write` gives the unpacked size. */
export async function writeOutput(
  out: string,
  force: boolean,
  write: (file: FileHandle) => Promise<number>,
): Promise<{ size: number; unpackedSize: number }> {
  makeFolders(dirname(out));
  const temporary = join(dirname(out), `.archive-${randomBytes(6).toString('hex')}.partial`);
  const file = await open(temporary, 'wx');
  try {
    const unpackedSize = await write(file);
    const { size } = await file.stat();
    await file.close();
    // Minutes may have passed since the first check.
    checkReplaceable(out, force);
    await rename(temporary, out);
    return { size, unpackedSize };
  } catch (error) {
    await file.close().finally(() => rm(temporary, { force: true }));
    throw error;
  }
}

function checkReplaceable(out: string, force: boolean): void {
  const existing = lstatSync(out, { throwIfNoEntry: false });
  if (!existing) return;
  if (!existing.isFile() && !existing.isSymbolicLink()) {
    throw new PackagingError('usage', `${out} is not a regular file.`, { fix: 'Name the archive to write.' });
  }
  if (!force) {
    throw new PackagingError('exists', `${out} already exists.`, {
      fix: `Choose another name, or replace it with ${option('force')}.`,
    });
  }
}

async function holdsOtherData(path: string): Promise<boolean> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const file = await open(path);
  const { buffer, bytesRead } = await file.read({ length: GZIP_MAGIC.length }).finally(() => file.close());
  return bytesRead > 0 && !GZIP_MAGIC.equals(buffer.subarray(0, bytesRead));
}

/** The real path of the nearest folder that exists, and the way on from there. */
async function splitAtExisting(path: string, missing = ''): Promise<{ existing: string; missing: string }> {
  try {
    return { existing: await realpath(path), missing };
  } catch (error) {
    if (!isSystemError(error, 'ENOENT') || dirname(path) === path) throw error;
    return splitAtExisting(dirname(path), join(basename(path), missing));
  }
}
