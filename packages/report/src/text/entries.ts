import type { Finding } from '../reports/finding.js';
import { outcomeOf } from '../wording/tally.js';

/** What a text report shows for all the findings of one cause. */
export interface Entry {
  /** The finding whose message and fix are shown. */
  lead: Finding;
  /** Findings of the same check that say the same about another map or file. */
  alike: Finding[];
  /** Unproven findings that the lead's fix would settle too. */
  blocked: Finding[];
}

/** Gathers the findings of one cause into one entry. Entries keep the order of their first findings. */
export function entriesOf(findings: readonly Finding[]): Entry[] {
  const byCause = new Map<string, Entry>();
  const add = (finding: Finding, cause = byCause.get(causeOf(finding))): void => {
    if (cause === undefined) byCause.set(causeOf(finding), entryFor(finding));
    else (finding.id === cause.lead.id ? cause.alike : cause.blocked).push(finding);
  };
  for (const finding of findings) if (finding.causedBy === undefined) add(finding);

  const problems = [...byCause.values()].filter(({ lead }) => ['fail', 'unproven'].includes(outcomeOf(lead)));
  for (const finding of findings) {
    if (finding.causedBy === undefined) continue;
    const causes = problems.filter(({ lead }) => lead.id === finding.causedBy);
    // When that check found several problems, we cannot tell which of them is to blame.
    add(finding, causes.length === 1 ? causes[0] : undefined);
  }
  return [...byCause.values()];
}

export function entryFor(lead: Finding): Entry {
  return { lead, alike: [], blocked: [] };
}

/** The map or file that a finding is about, if it names one. */
export function subjectOf(finding: Finding): string | undefined {
  return finding.subject ?? fileNameOf(finding);
}

/** A key that findings of one cause share. */
function causeOf(finding: Finding): string {
  const { id, message, fix, subject } = finding;
  const outcome = outcomeOf(finding);
  // One missing key or decoder stops many checks, and each of them asks for it in the same words.
  if (outcome === 'unproven') return `${outcome}\0${fix ?? message}`;
  const names = [fileNameOf(finding), subject].flatMap((name) => name || []);
  if (names.length === 0) return [outcome, id, message, fix].join('\0');
  const unnamed = (text: string): string => names.reduce((rest, name) => rest.replaceAll(name, '\0'), text);
  // An entry shows only one fix, so findings that need different ones stay apart.
  return [outcome, id, unnamed(message).replace(/\b\d+\b/g, '0'), unnamed(fix ?? '')].join('\0');
}

function fileNameOf({ path }: Finding): string | undefined {
  return path?.split(/[\\/]/).at(-1);
}
