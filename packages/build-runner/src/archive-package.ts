import { lstatSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { archive, type ArchiveOptions } from '@carla/archiver';
import { briefList, decodeText } from '@carla/kit';
import { inspect, inspectAndRecord, type Decoder } from '@carla/pak-inspector';
import {
  createReport,
  fail,
  option,
  isBinding,
  PackagingError,
  pass,
  shellWords,
  unproven,
  withTypedErrors,
  type ArchiveReport,
  type Finding,
  type Receipt,
  type RecordedContainer,
  type TaskOptions,
} from '@carla/report';
import writeFileAtomic from 'write-file-atomic';
import { computeChecksums, formatChecksums } from './artifacts/checksums.js';
import { readReceiptFile, readReceiptOf, receiptFilesReplacedBy } from './artifacts/receipt-file.js';
import { recordArtifact } from './artifacts/record.js';
import { BINDING_CHECKS } from './check-ids.js';

/** Options of {@link archivePackage}. */
export interface ArchivePackageOptions extends ArchiveOptions {
  /** Decodes Oodle, without which the receipt of such a package says `unproven`. */
  decoder?: Decoder;
  /** False writes only the archive, which saves the pass that inspects it. */
  receipt?: boolean;
}

type Outcome = Pick<ArchiveReport, 'findings' | 'notes'>;

const MAX_CHECKSUM_BYTES = 4096;

/**
 * Archives a folder, then inspects the archive and writes its checksum file and receipt as a build does. The report has the
 * package's verdict, and the archive is kept whatever that is.
 */
export function archivePackage(dir: string, options: ArchivePackageOptions): Promise<ArchiveReport> {
  return withTypedErrors(options.signal, async () => {
    const [folder, out] = [resolve(dir), resolve(options.out)];
    const outdated = await sideFilesReplacedBy(out);
    const written = await archive(folder, options);
    if (written.artifacts.length === 0) return written;

    // They describe the archive that is gone, and must not outlast it if the rest is cancelled.
    for (const file of outdated) await rm(file, { force: true });
    if (options.receipt === false) return written;
    const { findings, notes } = await record(folder, out, options);
    return {
      ...written,
      ...createReport([...written.findings, ...findings], options, [...written.notes, ...notes]),
    };
  });
}

/** The checksum file and the receipts that an archive of this name takes over. Throws if one holds something else. */
async function sideFilesReplacedBy(out: string): Promise<string[]> {
  const checksumFile = `${out}.sha256`;
  const files = [checksumFile, ...(await receiptFilesReplacedBy(out))];
  for (const file of files) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats === undefined) continue;
    const isOwn =
      file === checksumFile
        ? stats.isFile() && stats.size <= MAX_CHECKSUM_BYTES && isChecksumOf(out, await readFile(file))
        : (await readReceiptFile(file)) !== undefined;
    if (isOwn) continue;
    throw new PackagingError('exists', `${file} is in the way, and is not one that this archive replaces.`, {
      fix: 'Move it away, or give the archive another name.',
    });
  }
  return files;
}

function isChecksumOf(out: string, bytes: Buffer): boolean {
  const line = /^\\?[0-9a-f]{64}(?: +\*?(.+))?$/i.exec(decodeText(bytes).trim());
  return line !== null && basename(line[1] ?? out) === basename(out);
}

async function record(folder: string, out: string, options: ArchivePackageOptions): Promise<Outcome> {
  const { signal, onProgress, logger, decoder, ignore } = options;
  const task = { signal, onProgress, logger };
  const inspected = await inspectAndRecord(out, { ...task, decoder, ignore, receipt: false }).catch(
    (error: unknown) => {
      if (error instanceof PackagingError && error.code === 'unknown-input') return undefined;
      throw error;
    },
  );
  const seeWhy = `See: ${shellWords(['carla-package', 'inspect', out])}`;
  const damage = inspected?.report.findings.find((finding) => isBinding(finding, BINDING_CHECKS));
  if (damage) {
    const message = `No checksum or receipt was written, as they would vouch for a damaged package: ${damage.message}`;
    return { findings: [fail('receipt', message, seeWhy, out)], notes: [] };
  }

  const summary = inspected?.report.package;
  if (!inspected || !summary?.engine || summary.kind === 'container') {
    const checksumFile = `${out}.sha256`;
    await writeFileAtomic(checksumFile, formatChecksums(out, await computeChecksums(out, task)));
    const notes = ['The folder is no CARLA release or add-on, so the archive has no receipt.'];
    return { findings: [wrote('checksum', checksumFile)], notes };
  }

  const { report, ...hashes } = inspected;
  const built = await receiptOfSameBuild(folder, hashes.containers, task);
  // What only the build could check, such as whether ROS 2 arrived, still holds.
  const earlier = built?.findings.filter(({ id }) => !report.findings.some((again) => again.id === id)) ?? [];
  const { verdict, findings } = createReport([...earlier, ...report.findings], { ignore });
  const { commits = summary.commits, uncommitted, options: builtWith = {}, scope = [], smoke } = built ?? {};
  const planned = { kind: summary.kind, archive: out, folder: null, maps: scope, props: [], profiles: [] };
  const { checksumFile, receiptFile } = await recordArtifact(
    { planned, hashes, summary, smoke, written: [out], findings, notes: [] },
    {
      engine: summary.engine,
      commits,
      contentVersion: built?.contentVersion,
      uncommitted,
      options: builtWith,
      verdict,
      findings,
    },
    { package: folder, dest: dirname(out) },
    task,
  );

  const failed = [...new Set(findings.filter(({ status }) => status === 'fail').map(({ id }) => id))];
  const fix = `To archive it without judging it, give ${option('receipt', false)}. ${seeWhy}`;
  const recorded = (what: string): string =>
    `The archive was written, and its receipt records that the package ${what}`;
  const outcome = {
    ok: wrote('receipt', receiptFile),
    failed: fail('receipt', recorded(`fails ${briefList(failed)}`), fix, receiptFile),
    unproven: unproven('receipt', recorded('is unproven'), fix, receiptFile),
  };
  return { findings: [wrote('checksum', checksumFile), outcome[verdict]], notes: [] };
}

/** The folder's own receipt, if its containers or else the folder's checksums show that it describes what was archived. */
async function receiptOfSameBuild(
  folder: string,
  containers: readonly RecordedContainer[],
  task: TaskOptions,
): Promise<Receipt | undefined> {
  const receipt = await readReceiptOf(folder);
  if (receipt === undefined) return undefined;
  if (receipt.containers.length > 0) {
    const present = new Set(containers.map(({ sha256 }) => sha256));
    return receipt.containers.every(({ sha256 }) => present.has(sha256)) ? receipt : undefined;
  }
  // A UE4 release has no containers. A build without an archive lists the hash of each file instead.
  if (receipt.archive !== null) return undefined;
  const { findings } = await inspect(folder, task);
  return findings.some(({ id, status }) => id === 'checksum' && status === 'pass') ? receipt : undefined;
}

function wrote(id: 'checksum' | 'receipt', file: string): Finding {
  return pass(id, `Wrote ${basename(file)}`, file);
}
