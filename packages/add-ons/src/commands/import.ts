import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isUrl } from '@carla/kit';
import { openAddOn, withPackage, type PackageHandle } from '@carla/pak-inspector/add-on';
import { PackagingError, withTypedErrors, type Finding, type ImportReport, type Report } from '@carla/report';
import { examine } from '../archive/examine.js';
import { unpack } from '../archive/unpack.js';
import { checkAfterImport } from '../checks/aftermath.js';
import { checkSetAside, noteOriginals } from '../checks/files.js';
import { carryOut } from '../plan/draft.js';
import { planImport } from '../plan/import.js';
import { readInstalled, summarize } from '../record/installed.js';
import { withAccess, type Access, type ChangeOptions } from '../release/access.js';

/** Options of {@link importAddOns}. */
export interface ImportOptions extends ChangeOptions {
  /**
   * Also replace files that are as new as the archive's or newer, and replace an installed version of the same
   * add-on whole. Files that you changed are kept, and the report says where. It excuses no other check.
   */
  force?: boolean;
}

/**
 * Installs UE4 asset packages or CARLA 1.0 content packs (`.tar.gz`, `.tar` or `.zip`) into an extracted release:
 * all of them, or none. Every check comes before the first write.
 *
 * @throws {PackagingError} `unknown-input` when a path is of no known kind
 */
export function importAddOns(
  archives: string | readonly string[],
  release: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return withTypedErrors(options.signal, async () => {
    const paths = [...new Set([archives].flat().map((path) => (isUrl(path) ? path : resolve(path))))];
    const folder = paths.find((path) => !isUrl(path) && statSync(path).isDirectory());
    if (paths.length === 0 || folder !== undefined) {
      throw new PackagingError(
        'usage',
        folder ? `${folder} is a folder, not an archive.` : 'No archive was given.',
        {
          fix: 'Give the .tar.gz of each add-on first, then the release.',
        },
      );
    }
    const job = (access: Access): Promise<ImportReport> =>
      withPackage(access.packageFolder, options, async (base) => {
        const opened: PackageHandle[] = [];
        try {
          for (const path of paths) opened.push(await openAddOn(path, options));
          return await install(access, base, opened, options);
        } finally {
          for (const archive of opened) await archive.close();
        }
      });
    return withAccess(release, options, job, (verdict, root) => refusal(verdict, root, options));
  });
}

async function install(
  { root, line, judge }: Access,
  base: PackageHandle,
  archives: readonly PackageHandle[],
  options: ImportOptions,
): Promise<ImportReport> {
  const installed = readInstalled(root, options);
  const { findings, arrivals, maps } = await examine(archives, { opened: base, line, installed }, options);
  if (arrivals === undefined) return refusal(judge(findings), root, options);
  const { plan, findings: planFindings } = await planImport(root, installed, arrivals, options);
  const verdictWith = (more: readonly Finding[], isMade = false): Report =>
    judge([...findings, ...planFindings, ...checkSetAside(plan?.setAside ?? [], isMade), ...more]);
  const first = verdictWith([]);
  if (!first.ok || plan === undefined) return refusal(first, root, options);
  const after = await checkAfterImport(base, plan, findings, options);
  const forecast = verdictWith(after.findings);
  if (!forecast.ok) return refusal(forecast, root, options);

  const { dryRun = false } = options;
  const verdict = verdictWith(after.findings, !dryRun);
  if (!dryRun) {
    options.onProgress?.({ type: 'checked', findings: verdict.findings });
    await carryOut(plan, options, async () => {
      for (const [arrival, files] of plan.needed) await unpack(root, arrival, files, options);
    });
  }
  const renamed = arrivals.flatMap(({ name, packageName, archive }) =>
    packageName === undefined
      ? []
      : `${archive} is called ${name} in this release, because another add-on had the name ${packageName} first.`,
  );
  return {
    ...verdict,
    notes: [...verdict.notes, ...renamed, ...noteOriginals(plan.originals, !dryRun)],
    release: root,
    dryRun,
    addons: arrivals.map(summarize),
    ...plan.outcome,
    // The release may keep its own roads or navigation for a map, so its view of the map comes first.
    maps: maps.map((map) => after.maps.find(({ path }) => path === map.path) ?? map),
  };
}

function refusal(verdict: Report, release: string, { dryRun = false }: ImportOptions): ImportReport {
  const notes = [...verdict.notes, 'Nothing was installed.'];
  return {
    ...verdict,
    notes,
    release,
    dryRun,
    addons: [],
    added: [],
    replaced: [],
    kept: [],
    removed: [],
    maps: [],
  };
}
