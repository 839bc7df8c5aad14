import {
  about,
  describeHighlight,
  fail,
  option,
  pass,
  skip,
  unproven,
  warn,
  type Finding,
  type Highlight,
} from '@carla/report';
import { nameOf } from '../../io/paths.js';

/**
 * `losses`: one finding for each, so that one that is meant can be ignored alone.
 *
 * @param isGate a loss then fails, and what may hide one leaves the verdict unproven
 * @param isWhole false when some things were left out of the comparison
 */
export function checkLosses(highlights: readonly Highlight[], isGate: boolean, isWhole: boolean): Finding[] {
  const findings = highlights.flatMap((highlight) => {
    const subject = subjectOf(highlight);
    const what = describeHighlight(highlight);
    const ignore = `give ${option('ignore', `losses:${subject}`)}`;
    if (highlight.change === 'lost') {
      const fix = `Restore it and build again. If it is meant to go, ${ignore}`;
      return about(subject, (isGate ? fail : warn)('losses', `Lost: ${what}`, fix));
    }
    if (highlight.change !== 'unknown') return [];
    const reason = `Not compared, because one side does not tell: ${what}`;
    const fix = `Compare the packages themselves, with their receipts beside them; inspect says what it cannot read. To go on without this, ${ignore}`;
    return about(subject, isGate ? unproven('losses', reason, fix) : skip('losses', reason));
  });
  return findings.length > 0
    ? findings
    : [
        pass(
          'losses',
          isWhole
            ? 'No map, roads, navigation, prop, wheel or ROS 2 was lost'
            : 'Nothing that both sides record was lost',
        ),
      ];
}

/** One word: `Town12`, `SM_Bench`, `cp310`, `ros2`, or for a whole kind `maps`, `props` or `wheels`. */
function subjectOf({ kind, name }: Highlight): string {
  if (name === undefined) return kind === 'ros2' ? kind : `${kind}s`;
  return kind === 'wheel' ? (name.split(' ')[0] ?? name) : nameOf(name);
}
