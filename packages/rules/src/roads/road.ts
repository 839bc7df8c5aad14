import { firstWhere } from '@carla/kit';
import { LANE_USE, NEVER, type RoadRecord } from './elements.js';

export interface Lane {
  id: number;
  section: Section;
  /** One of `LANE_USE`. */
  use: number;
  predecessor: number;
  successor: number;
  /** Where its first width starts. */
  widthStart: number;
  /** Of this lane and those between it and the centre, the one whose first width starts last. */
  lastWidth?: Lane;
}

export interface Section {
  s: number;
  /** Where the next section starts, or the road ends. */
  end: number;
  lanes: Map<number, Lane>;
  /** In roads that share an id, CARLA finds the first road's section when it looks for this one by number. */
  shadowedBy: Section | undefined;
}

/** A road as CARLA's loader builds it. */
export interface Road {
  id: number;
  length: number;
  /** Ids of a road or a junction. CARLA takes an absent link for one to 0. */
  predecessor: number;
  successor: number;
  isLeftHand: boolean;
  /** Whether the file has more than one road of this id. */
  isMerged: boolean;
  /** Where the first record of each kind starts. */
  starts: Record<'geometry' | 'laneOffset' | 'elevation', number>;
  /** Sorted by `s`. */
  sections: Section[];
}

const CACHED_ROADS = 16;
// A row holds a road's length, its two links, the number of its layout, and the row of an earlier road with its id.
const ROW = 5;

/**
 * All roads of a file, in a fraction of the memory that objects would take. Each is a row of numbers, and its
 * lanes are a text that all roads with the same layout share.
 */
export class Roads {
  readonly #rowOf = new Map<number, number>();
  #rows = new Float64Array(ROW * 64);
  #used = 0;
  readonly #layouts: string[] = [];
  readonly #layoutNumbers = new Map<string, number>();
  readonly #cache = new Map<number, Road>();

  add(id: number, [length, predecessor, successor, ...rest]: RoadRecord): void {
    const text = JSON.stringify(rest);
    const layout = this.#layoutNumbers.get(text) ?? this.#layouts.push(text) - 1;
    this.#layoutNumbers.set(text, layout);
    if (this.#used === this.#rows.length) {
      const full = this.#rows;
      this.#rows = new Float64Array(2 * full.length);
      this.#rows.set(full);
    }
    this.#rows.set([length, predecessor, successor, layout, this.#rowOf.get(id) ?? -1], this.#used);
    this.#rowOf.set(id, this.#used);
    this.#used += ROW;
  }

  has(id: number): boolean {
    return this.#rowOf.has(id);
  }

  get(id: number): Road | undefined {
    const cached = this.#cache.get(id);
    if (cached !== undefined || !this.has(id)) return cached;
    const records: RoadRecord[] = [];
    for (let row = this.#rowOf.get(id) ?? -1; row >= 0; row = this.#rows[row + ROW - 1] ?? -1) {
      const [length, predecessor, successor, layout = 0] = this.#rows.subarray(row, row + ROW);
      const rest = JSON.parse(this.#layouts[layout] ?? '') as unknown[];
      records.push([length, predecessor, successor, ...rest] as RoadRecord);
    }
    if (this.#cache.size >= CACHED_ROADS) this.#cache.clear();
    const road = buildRoad(id, records.reverse());
    this.#cache.set(id, road);
    return road;
  }

  *[Symbol.iterator](): Generator<Road> {
    for (const id of this.#rowOf.keys()) yield this.get(id) as Road;
  }
}

/** How many of a road's sections start at or before `s`. */
export function countSectionsUpTo({ sections }: Road, s: number): number {
  return firstWhere(sections, (section) => !(section.s <= s));
}

/** The sections with the greatest start at or before `s`. A sound road has one. */
export function sectionsAt(road: Road, s: number): Section[] {
  const end = countSectionsUpTo(road, s);
  let start = end;
  while (start > 0 && road.sections[start - 1]?.s === road.sections[end - 1]?.s) start--;
  return road.sections.slice(start, end);
}

/** The lane that CARLA finds at a distance along a road. */
export function laneAt(road: Road, id: number, s: number): Lane | undefined {
  return sectionsAt(road, s)
    .find(({ lanes }) => lanes.has(id))
    ?.lanes.get(id);
}

/** CARLA merges the records that share an id: it keeps the sections of all, and the length and links of the last. */
function buildRoad(id: number, records: readonly RoadRecord[]): Road {
  const [length, predecessor, successor, isLeftHand] = records.at(-1) as RoadRecord;
  const start = (kind: 0 | 1 | 2): number =>
    records.reduce((least, [, , , , starts]) => Math.min(least, starts[kind]), NEVER);
  const starts = { geometry: start(0), laneOffset: start(1), elevation: start(2) };
  const sections = buildSections(records);
  const road = {
    id,
    length,
    predecessor,
    successor,
    isLeftHand: isLeftHand === 1,
    isMerged: records.length > 1,
    starts,
    sections,
  };
  for (const section of sections) {
    section.end = sections[countSectionsUpTo(road, section.s)]?.s ?? length;
    findLastWidths(section);
  }
  return road;
}

function buildSections(records: readonly RoadRecord[]): Section[] {
  const [sections, byNumber]: [Section[], Section[]] = [[], []];
  // CARLA gives a lane's widths to the first lane that has its id and its section's start.
  const widthOwners = new Map<number, Map<number, Lane>>();
  for (const [, , , , , sectionRecords] of records) {
    sectionRecords.forEach(([s, laneRecords], number) => {
      const section: Section = { s, end: s, lanes: new Map(), shadowedBy: byNumber[number] };
      const owners = widthOwners.get(s) ?? new Map<number, Lane>();
      widthOwners.set(s, owners);
      byNumber[number] ??= section;
      sections.push(section);
      for (const [id, use, predecessor, successor, widthOffset] of laneRecords) {
        const lane = section.lanes.get(id) ?? { id, section, use, predecessor, successor, widthStart: NEVER };
        [lane.use, lane.predecessor, lane.successor] = [
          id === 0 ? LANE_USE.skipped : use,
          predecessor,
          successor,
        ];
        section.lanes.set(id, lane);
        const owner = owners.get(id) ?? lane;
        owners.set(id, owner);
        owner.widthStart = Math.min(owner.widthStart, s + widthOffset);
      }
    });
  }
  return sections.sort((a, b) => a.s - b.s);
}

function findLastWidths({ lanes }: Section): void {
  const last = new Map<number, Lane>();
  for (const lane of [...lanes.values()].sort((a, b) => Math.abs(a.id) - Math.abs(b.id))) {
    const inner = last.get(Math.sign(lane.id));
    lane.lastWidth = inner !== undefined && inner.widthStart >= lane.widthStart ? inner : lane;
    last.set(Math.sign(lane.id), lane.lastWidth);
  }
}
