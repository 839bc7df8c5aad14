import { nearNames, suggest } from '@carla/kit';
import { withPackage } from '@carla/pak-inspector/add-on';
import { PackagingError, withTypedErrors, type Finding, type RemoveReport, type Report } from '@carla/report';
import { checkAfterRemoval } from '../checks/aftermath.js';
import { checkSetAside } from '../checks/files.js';
import { carryOut } from '../plan/draft.js';
import { planRemoval, type RemovalPlan } from '../plan/removal.js';
import { findAddOn, readInstalled, type AddOn, type Installed } from '../record/installed.js';
import { withAccess, type Access, type ChangeOptions } from '../release/access.js';

/** Options of {@link removeAddOn}. */
export type RemoveOptions = ChangeOptions;

/**
 * Takes an add-on out of a release and puts back what it replaced: all of it, or none. A file that another add-on
 * ships too stays, and one that was changed since is kept. It refuses to add a failure to the release.
 *
 * @throws {PackagingError} `not-found` when no add-on has this name
 */
export function removeAddOn(
  name: string,
  release: string,
  options: RemoveOptions = {},
): Promise<RemoveReport> {
  const { dryRun = false } = options;
  const unchanged = (verdict: Report, root: string, note = 'Nothing was removed.'): RemoveReport => ({
    ...verdict,
    notes: [...verdict.notes, note],
    ...{ release: root, name, dryRun, removed: [], restored: [], kept: [] },
  });

  const job = async (access: Access): Promise<RemoveReport> => {
    const { root, judge } = access;
    const installed = readInstalled(root, options);
    const addOn = findAddOn(installed.addons, name);
    if (!addOn) {
      const names = installed.addons.map((other) => other.name);
      // Taking back an interrupted import may have removed the add-on already. A likely typo is still an error.
      if (!access.wasUnfinished || nearNames(name, names).length > 0) throw notInstalled(name, root, names);
      return unchanged(judge([]), root, `${name} is not installed.`);
    }

    const { findings, plan } = await choosePlan(access, installed, addOn, options);
    const verdict = (isMade: boolean): Report =>
      judge([...findings, ...checkSetAside(plan?.setAside ?? [], isMade)]);
    if (!verdict(false).ok || plan === undefined) return unchanged(verdict(false), root);
    if (!dryRun) await carryOut(plan, options);
    return { ...verdict(!dryRun), release: root, name: addOn.name, dryRun, ...plan.outcome };
  };
  return withTypedErrors(options.signal, () => withAccess(release, options, job, unchanged));
}

/**
 * Edited files stay in place if they can. They are set aside when the release would fail with them there, as it would
 * with an edited level whose roads are removed.
 */
function choosePlan(
  { root, packageFolder }: Access,
  installed: Installed,
  addOn: AddOn,
  options: RemoveOptions,
): Promise<{ findings: Finding[]; plan?: RemovalPlan }> {
  const leaving = { name: addOn.name, othersStay: installed.addons.length > 1 };
  const failures = (findings: Finding[]): number => findings.filter(({ status }) => status === 'fail').length;
  return withPackage(packageFolder, options, async (release) => {
    const judged = async (edits: 'stay' | 'aside'): ReturnType<typeof planRemoval> => {
      const { findings, plan } = await planRemoval(root, installed, addOn, edits, options);
      const after = plan ? await checkAfterRemoval(release, plan, leaving, options) : [];
      return { findings: [...findings, ...after], plan };
    };
    const inPlace = await judged('stay');
    if (failures(inPlace.findings) === 0 || !inPlace.plan?.outcome.kept.length) return inPlace;
    const aside = await judged('aside');
    return failures(aside.findings) < failures(inPlace.findings) ? aside : inPlace;
  });
}

function notInstalled(name: string, root: string, names: string[]): PackagingError {
  const otherwise =
    names.length > 0
      ? `It has ${names.join(', ')}.`
      : 'It has none on record. To be rid of what ImportAssets.sh unpacked, extract the release again.';
  return new PackagingError('not-found', `${root} has no add-on called ${name}.`, {
    fix: suggest(name, names, otherwise),
  });
}
