import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { inspect } from '@carla/pak-inspector';
import {
  createReport,
  PackagingError,
  withTypedErrors,
  type Finding,
  type ImportReport,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import { checkArchiveKind, checkPlatform, checkTag } from './compatibility.js';
import { install } from './install.js';
import { checkMaps, MAP_DATA_CHECKS } from './maps.js';
import { checkPlan, planImport, type PlannedFile } from './plan.js';
import { findRelease, type Release } from './release.js';
import { withStagingFolder } from './staging.js';
import { unpack } from './unpack.js';

/** Options of {@link importAssetPackage}. */
export interface ImportOptions extends VerdictOptions, TaskOptions {
  /** Also replace files of the release that are as new as the archive's, or newer. */
  force?: boolean;
}

/** Where nothing could be installed, ignoring the check would turn a refusal into a success. */
const BINDING_CHECKS = ['import-target', 'import-files', 'archive'];

/**
 * Installs a UE4 asset package (`.tar.gz`, `.tar` or `.zip`) into an extracted release, or into the folder
 * above its `LinuxNoEditor`. Everything is checked first: unless the report is `ok`, the release is as it was.
 * As with `ImportAssets.sh`, a file replaces only an older one, unless `force` is set.
 *
 * @throws {PackagingError} `unknown-input` when either path is of no known kind
 */
export function importAssetPackage(
  archive: string,
  release: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return withTypedErrors(options.signal, async () => {
    const archivePath = resolve(archive);
    if ((await stat(archivePath)).isDirectory()) {
      throw new PackagingError('usage', `${archivePath} is a folder, not an archive.`, {
        fix: 'Give the .tar.gz of the asset package first, then the release.',
      });
    }
    const target = await findRelease(resolve(release));
    const findings = [target.finding];
    if (target.finding.status === 'fail') return judge(target, findings, options);

    const { signal, onProgress, logger } = options;
    const inspection = await inspect(archivePath, { signal, onProgress, logger });
    const kindRefusal = checkArchiveKind(inspection);
    if (kindRefusal) return judge(target, [...findings, kindRefusal], options);

    // The release may hold a map's roads, so they are judged on the two together.
    findings.push(...inspection.findings.filter(({ id }) => !MAP_DATA_CHECKS.includes(id)));
    findings.push(checkTag(archivePath, target));
    const verdict = judge(target, findings, options);
    if (!verdict.ok) return verdict;

    return withStagingFolder(target.root, async (staging) => {
      const unpacked = await unpack(archivePath, staging, options);
      const plan = await planImport(unpacked, target.root, options);
      const arriving = [...unpacked.files.keys()];
      const { maps, findings: mapFindings } = await checkMaps(
        inspection.package?.maps ?? [],
        arriving,
        target.root,
      );
      findings.push(checkPlatform(arriving, target), ...checkPlan(plan), ...mapFindings);
      const report = judge(target, findings, options);
      if (!report.ok) return report;

      await install(plan, target.root, staging, signal);
      const paths = (action: PlannedFile['action']): string[] =>
        plan.files.filter((file) => file.action === action).map(({ path }) => path);
      return { ...report, added: paths('add'), replaced: paths('replace'), kept: paths('keep'), maps };
    });
  });
}

function judge({ root }: Release, findings: readonly Finding[], options: VerdictOptions): ImportReport {
  const isBinding = (id: string): boolean =>
    BINDING_CHECKS.includes(id) && findings.some((finding) => finding.id === id && finding.status === 'fail');
  const { strict, ignore = [] } = options;
  const report = createReport(findings, { strict, ignore: ignore.filter((id) => !isBinding(id)) });
  const notes = [
    ...ignore.filter(isBinding).map((id) => `An import cannot ignore a failure of ${id}.`),
    ...(report.ok ? [] : ['Nothing was installed: the release is as it was.']),
  ];
  return { ...report, notes, release: root, added: [], replaced: [], kept: [], maps: [] };
}
