import prettyBytes from 'pretty-bytes';

/** A size before and after; null on the side that lacks the thing. */
export interface Change {
  before: number | null;
  after: number | null;
}

/** `+1.2 GB`, `-40 kB`, `0 B`. */
export function signedBytes({ before, after }: Change): string {
  return prettyBytes((after ?? 0) - (before ?? 0), { signed: true }).trim();
}

/** `+1.2 GB (+8.6%)`. */
export function signedChange(before: number, after: number): string {
  const percent = (Math.abs(after - before) / before) * 100;
  if (!(percent > 0 && percent < Infinity)) return signedBytes({ before, after });
  const share = percent < 0.1 ? 'under 0.1' : `${after > before ? '+' : '-'}${percent.toFixed(1)}`;
  return `${signedBytes({ before, after })} (${share}%)`;
}

export function kindOfChange({ before, after }: Change): 'added' | 'removed' | 'changed' {
  return before === null ? 'added' : after === null ? 'removed' : 'changed';
}
