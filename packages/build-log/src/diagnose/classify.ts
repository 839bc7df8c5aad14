import { isKnown, type Entry } from '../catalogue/entry.js';
import { CATALOGUE } from '../catalogue/index.js';
import { MARKERS, type Marker } from '../catalogue/markers.js';
import type { Line } from '../scan/line.js';

type Rule = { pattern: RegExp } & ({ marker: Marker } | { entry: Entry; echo: boolean });

const RULES: readonly Rule[] = [
  ...(Object.keys(MARKERS) as Marker[]).flatMap((marker) =>
    MARKERS[marker].map((pattern) => ({ pattern, marker })),
  ),
  ...CATALOGUE.flatMap((entry) => [
    ...entry.signs.map((pattern) => ({ pattern, entry, echo: false })),
    ...(entry.echoes ?? []).map((pattern) => ({ pattern, entry, echo: true })),
  ]),
];

/** Every pattern that is looked for in a log. */
export const PATTERNS: readonly RegExp[] = RULES.map(({ pattern }) => pattern);

// The editor repeats its warnings and errors behind this prefix when it ends.
const RECAP = /^\d*LogInit: Display: (?=\w+: (?:Warning|Error): )/;
const LEVEL = /(?<=^|[\s:\]])(?:(error|fatal)|warning|display|verbose|note|hint)(?: [A-Z]{1,4}\d+)? ?:/i;

/** A line below a header, without the log category that each of them may repeat. */
export interface BodyLine {
  line: Line;
  text: string;
}

/** What one line says. */
export interface Reading {
  markers: Set<Marker>;
  /** `weak` when the line only suggests the entry. */
  matches: Map<Entry, { weak: boolean }>;
  /** The line is part of the editor's closing summary, which repeats earlier lines. */
  recap: boolean;
}

/** Tries every marker on a line. This is for the neighbours of a hit, which the prefilter has not seen. */
export function markersOf({ message }: Line): Set<Marker> {
  return new Set(
    RULES.flatMap((rule) => ('marker' in rule && rule.pattern.test(message) ? rule.marker : [])),
  );
}

/** The known causes in the text below a header, however it is wrapped, each with the line where it starts. */
export function causesIn(body: readonly BodyLine[]): Map<Entry, BodyLine> {
  const text = body.map((each) => each.text).join(' ');
  const lineAt = (index: number): BodyLine | undefined => {
    let end = 0;
    return body.find((each) => index < (end += each.text.length + 1));
  };
  const found = new Map<Entry, BodyLine>();
  for (const entry of CATALOGUE.filter((each) => isKnown(each) && each.frames === undefined)) {
    const [first] = entry.signs
      .flatMap(
        (sign) => body.find((each) => sign.test(each.text)) ?? lineAt(sign.exec(text)?.index ?? NaN) ?? [],
      )
      .sort((a, b) => a.line.number - b.line.number);
    if (first !== undefined) found.set(entry, first);
  }
  return found;
}

/** Tries a line against the patterns, given by index, that the prefilter could not rule out. */
export function classify(line: Line, candidates: ReadonlySet<number>): Reading {
  const { message } = line;
  const unprefixed = message.replace(RECAP, '');
  const level = LEVEL.exec(unprefixed);
  const mild = level !== null && level[1] === undefined;
  const reading: Reading = { markers: new Set(), matches: new Map(), recap: unprefixed !== message };

  for (const index of candidates) {
    const rule = RULES[index];
    if (rule === undefined) continue;
    if ('marker' in rule) {
      if (rule.pattern.test(message)) reading.markers.add(rule.marker);
      continue;
    }
    const { entry, pattern, echo } = rule;
    const matched = isKnown(entry) ? line.starts(pattern) : !mild && pattern.test(unprefixed);
    const weak = echo || (mild && entry.understated !== true);
    if (matched && reading.matches.get(entry)?.weak !== false) reading.matches.set(entry, { weak });
  }
  return reading;
}
