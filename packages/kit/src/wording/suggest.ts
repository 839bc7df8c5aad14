import { distance } from 'fastest-levenshtein';

/** Up to three candidates that look like a misspelling or a longer form of `name`, the closest first. */
export function nearNames(name: string, candidates: Iterable<string>): string[] {
  const wanted = name.toLowerCase();
  return [...new Set(candidates)]
    .map((candidate) => {
      const lower = candidate.toLowerCase();
      const edits = distance(wanted, lower);
      return {
        candidate,
        edits: wanted.length > 2 && lower.startsWith(wanted) ? Math.min(edits, 0.5) : edits,
      };
    })
    .filter(({ edits }) => edits <= Math.max(2, wanted.length / 4))
    .sort((a, b) => a.edits - b.edits || a.candidate.localeCompare(b.candidate))
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}

/** A question that offers the nearest candidates, or `otherwise` when nothing is near. */
export function suggest(name: string, candidates: Iterable<string>, otherwise: string): string {
  const near = nearNames(name, candidates);
  return near.length > 0 ? `Did you mean ${near.join(' or ')}?` : otherwise;
}
