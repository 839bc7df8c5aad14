import { mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isUrl, shownAs } from '@carla/kit';
import { PackagingError, type InstallReport } from '@carla/report';
import type { ReadPlan } from '../carla/open.js';
import { arrange } from '../install/arrange.js';
import { fetchArchive, hasResumableDownload } from '../install/fetch.js';
import { StagedFiles } from '../install/staged-files.js';
import { UNPACKED, WorkFolder } from '../install/work-folder.js';
import { inspectThen, type InspectOptions } from './inspect.js';

/** Options of `install`. The proof is always made at full depth. */
export type InstallOptions = Omit<
  InspectOptions,
  'depth' | 'base' | 'receipt' | 'stagedCopy' | 'switchesMaps'
>;

const NOT_COMPARED =
  'No .sha256 or receipt beside the archive confirms that it is the one that was published. It was judged on its content alone.';

/** Installs through a work folder, which is gone afterwards unless it holds a download to resume. */
export async function installRelease(
  source: string,
  folder: string,
  options: InstallOptions,
): Promise<InstallReport> {
  if (!isUrl(source) && !statSync(source).isFile()) {
    throw new PackagingError('usage', `${source} is not an archive.`, {
      fix: 'Give the .tar.gz or .zip of a release. A folder needs no installing: inspect it, and copy it.',
    });
  }
  const work = await WorkFolder.claim(resolve(folder), options.env ?? {});
  let keepsDownload = false;
  try {
    return await installThrough(work, source, folder, options);
  } catch (error) {
    // Hours of downloading must outlast a login page, an expired link or a mistyped option.
    keepsDownload = hasResumableDownload(work.path) && !(work.isReadWhole && isAboutInput(error));
    const message = `The download is kept in ${work.path}. Run the same command to resume it, or delete that folder.`;
    if (keepsDownload) options.onProgress?.({ type: 'message', level: 'info', message });
    throw error;
  } finally {
    work.close({ keepsDownload });
  }
}

async function installThrough(
  work: WorkFolder,
  source: string,
  folder: string,
  options: InstallOptions,
): Promise<InstallReport> {
  const [stage, tree] = [join(work.path, UNPACKED.files), join(work.path, UNPACKED.release)];
  mkdirSync(stage);
  const staged = new StagedFiles(stage);
  const openStore: ReadPlan['openStore'] = async (_, plan) => {
    const archive = await fetchArchive(source, work.path, options);
    const store = await staged.unpack(archive, plan, options);
    work.isReadWhole = true;
    return store;
  };
  const { report, store, top } = await inspectThen(
    source,
    { ...options, depth: 'full', openStore },
    (proof, opened) => Promise.resolve({ report: proof, store: opened.view.store, top: opened.layout.top }),
  );
  if (report.package !== null && report.package.kind !== 'release') {
    throw new PackagingError('usage', `${shownAs(source)} holds no release, so nothing was installed.`, {
      fix: 'An asset package or a content pack is imported into a release ("carla-package help import" shows how).',
    });
  }
  // `ignore` can excuse a check, but cannot make a whole release of part of an archive.
  if (!report.ok || report.package === null) {
    const verdict = report.ok ? 'failed' : report.verdict;
    const notes = [...report.notes, 'Nothing was installed.'];
    return { ...report, ok: false, verdict, notes, folder, installed: null };
  }
  const installed = await arrange({ store, staged, top }, tree, options);
  work.publish(tree);
  const isVouchedFor = report.findings.some(
    ({ id, status }) => (id === 'checksum' || id === 'receipt') && status === 'pass',
  );
  return { ...report, notes: [...report.notes, ...(isVouchedFor ? [] : [NOT_COMPARED])], folder, installed };
}

function isAboutInput(error: unknown): boolean {
  return error instanceof PackagingError && error.code !== 'io' && error.code !== 'cancelled';
}
