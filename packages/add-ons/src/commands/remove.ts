import { PackagingError, withTypedErrors, type RemoveReport, type Report } from '@carla/report';
import { nearNames, suggest } from '@carla/report/internal';
import { checkDependents } from '../checks/dependents.js';
import { carryOut } from '../plan/draft.js';
import { planRemoval } from '../plan/removal.js';
import { findAddOn, readInstalled } from '../record/installed.js';
import { withAccess, type Access, type ChangeOptions } from '../release/access.js';

/** Options of {@link removeAddOn}. */
export type RemoveOptions = ChangeOptions;

/**
 * Takes an add-on out of a release and puts back what it replaced: all of it, or none. A file that another add-on
 * ships too stays, and so does one that was changed since.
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
    const installed = readInstalled(root);
    const addOn = findAddOn(installed.addons, name);
    if (!addOn) {
      const names = installed.addons.map((other) => other.name);
      // Mending may be all that it took, unless the name is a slip.
      if (!access.wasUnfinished || nearNames(name, names).length > 0) throw notInstalled(name, root, names);
      return unchanged(judge([]), root, `${name} is not installed.`);
    }

    const { findings, plan } = await planRemoval(root, installed, addOn, options);
    const verdict = judge([...findings, ...(await checkDependents(access, installed, addOn.name, options))]);
    if (!verdict.ok || plan === undefined) return unchanged(verdict, root);
    if (!dryRun) await carryOut(plan, options);
    return { ...verdict, release: root, name: addOn.name, dryRun, ...plan.outcome };
  };
  return withTypedErrors(options.signal, () => withAccess(release, options, job, unchanged));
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
