import { basename } from 'node:path';
import { inspectAddOn, type PackageHandle } from '@carla/pak-inspector/add-on';
import { PackagingError, unproven, type Finding, type PackagedMap, type TaskOptions } from '@carla/report';
import type { EngineLine } from '@carla/rules';
import { checkConflicts, checkKind } from '../checks/fit.js';
import { nameArrivals } from '../plan/name.js';
import { findAddOn, type Installed } from '../record/installed.js';
import { describeArrival, type Arrival } from './arrival.js';

/** The verdict on some archives, before their files are compared with the release's. */
export interface Examination {
  findings: Finding[];
  /** Undefined when an archive cannot be installed whatever is ignored. */
  arrivals: Arrival[] | undefined;
  maps: PackagedMap[];
}

/** Judges archives as `inspect` does, against the release as it will be with all of them in it. */
export async function examine(
  archives: readonly PackageHandle[],
  release: { opened: PackageHandle; line: EngineLine; installed: Installed },
  task: TaskOptions,
): Promise<Examination> {
  const { opened: base, line, installed } = release;
  const usable = archives.filter(({ isBroken, kind }) => !isBroken && kind === line.addOn);
  const arrivals: Arrival[] = [];
  try {
    for (const opened of usable) arrivals.push(await describeArrival(opened, line.addOn, arrivals.length));
  } catch (error) {
    if (!(error instanceof PackagingError) || error.code !== 'limit-exceeded') throw error;
    return { findings: [unproven('archive', error.message, error.fix ?? '')], arrivals: undefined, maps: [] };
  }
  const without = installed.packs
    .filter(({ name }) => findAddOn(arrivals, name))
    .map(({ folder }) => `${folder}/`);

  const findings: Finding[] = [];
  const maps: PackagedMap[] = [];
  for (const opened of archives) {
    const { isBroken, kind, path } = opened;
    const refusals = isBroken || !kind ? [] : checkKind(kind, line, path);
    const beside = usable.filter((other) => other !== opened);
    const {
      findings: own,
      summary,
      props,
    } = refusals.length > 0
      ? { findings: refusals, summary: null, props: [] }
      : await inspectAddOn(opened, base, { ...task, beside, without });
    const prefix = archives.length > 1 ? `${basename(path)}: ` : '';
    findings.push(...own.map((finding) => ({ ...finding, message: prefix + finding.message })));
    maps.push(...(summary?.maps ?? []));
    const arrival = arrivals.find((candidate) => candidate.opened === opened);
    if (arrival) Object.assign(arrival, { maps: (summary?.maps ?? []).map(({ name }) => name), props });
  }
  if (usable.length < archives.length) return { findings, arrivals: undefined, maps };
  const named = nameArrivals(arrivals, installed);
  return {
    findings: [...findings, ...checkConflicts(named, installed.addons, base.ownMaps())],
    arrivals: named,
    maps,
  };
}
