import type { LeftoverKind } from '@carla/report';
import type { Recognised } from './recognise.js';

/** A piece of output, as far as the choice needs to know it. */
export interface Candidate extends Recognised {
  modifiedMs: number;
}

/** Which pieces go: all but those of the `keep` newest builds of each series, and of those only the kinds in `only`. */
export function chooseRemovable<Piece extends Candidate>(
  pieces: readonly Piece[],
  keep: number,
  only: readonly LeftoverKind[] | undefined,
): Piece[] {
  const buildOf = ({ series, build }: Candidate): string => `${series}/${build}`;
  // Neither an unfinished file nor a receipt whose package has gone is a build worth keeping.
  const substantial = pieces.filter(({ kind }) => kind !== 'partial' && kind !== 'record');
  const keptBySeries = new Map<string, Set<string>>();
  for (const piece of substantial.toSorted((a, b) => b.modifiedMs - a.modifiedMs)) {
    const kept = keptBySeries.get(piece.series) ?? new Set();
    if (kept.size < keep) keptBySeries.set(piece.series, kept.add(buildOf(piece)));
  }
  const isKept = (piece: Candidate): boolean =>
    piece.kind !== 'partial' && keptBySeries.get(piece.series)?.has(buildOf(piece)) === true;
  return pieces.filter((piece) => !isKept(piece) && (only?.includes(piece.kind) ?? true));
}
