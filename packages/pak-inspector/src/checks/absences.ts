import type { Finding } from '@carla/report';

/** The packages or levels that a finding reports as absent. `count` includes those that have no entry in `names`. */
export interface Absences {
  names: readonly string[];
  count: number;
}

/** A finding before it goes into a report. Its absences let two inspections be compared without reading messages. */
export type DetailedFinding = Finding & { absences?: Absences };

export function withAbsences(
  finding: Finding,
  names: readonly string[],
  count = names.length,
): DetailedFinding {
  return { ...finding, absences: { names, count } };
}

/** The finding as reports show it. */
export function withoutAbsences(detailed: DetailedFinding): Finding {
  const finding = { ...detailed };
  delete finding.absences;
  return finding;
}

/** Whether something is absent now that was not before. A new name may be one that was only counted before. */
export function lacksMore(
  { absences: now }: DetailedFinding,
  { absences: before }: DetailedFinding,
): boolean {
  if (now === undefined || before === undefined) return now !== undefined;
  const known = new Set(before.names);
  const stillAbsent = now.names.filter((name) => known.has(name)).length;
  return now.count - stillAbsent > before.count - before.names.length;
}
