const CLOSE_GAP = 'Number the lanes of each side from the centre lane 0, without a gap.';
const MEND_POSITION =
  'Use finite numbers, a line where a road is straight, and an arc where its curvature is constant.';

/** Each kind of flaw, with its status and its fix. Of a file's flaws, the one that is listed first is reported. */
export const FLAWS = {
  geoReference: ['fail', 'Write it as a plain decimal number, without a plus sign or quotes.'],
  noRoad: ['fail', 'Export the OpenDRIVE file again, with its roads.'],
  noDrivingLane: ['fail', 'Give the lanes that vehicles use the type "driving".'],
  mergedRoads: ['fail', 'Give each road an unsigned whole number of its own for an id.'],
  noGeometry: ['fail', 'Give the road its planView geometry, or delete it.'],
  outsideRoad: ['fail', "Correct the road's length, or the s of its lane sections."],
  repeatedSection: ['fail', 'Delete one of the two lane sections, or give it another s.'],
  lateRecord: ['fail', 'Make the first such record start where the road or its lane section does.'],
  laneGap: ['fail', CLOSE_GAP],
  absentLane: ['fail', 'Correct or delete the link, or export the roads again.'],
  absentConnection: ['fail', 'Delete the connection, or restore its road.'],
  speedName: ['fail', 'Rename the object, or write its speed as in Speed_30 or Speed_STATIC_30.'],
  misplacedSignal: ['fail', 'Give it an s that lies on the road.'],
  absentSignal: ['fail', 'Restore the signal, or delete what names it.'],
  notFinite: ['fail', MEND_POSITION],
  noPosition: ['warn', MEND_POSITION],
  doubtfulObject: ['warn', 'Rename the object, or give it an s that lies on the road.'],
  shortGap: ['warn', CLOSE_GAP],
  oddId: ['warn', 'Export it with unsigned whole numbers for ids.'],
  repeatedId: ['warn', 'Give each road an id of its own.'],
  comma: ['warn', 'Export it in a locale that writes a decimal point.'],
  absentRoad: ['warn', 'Correct or delete the link.'],
  unusable: ['warn', 'Complete the road, or delete it.'],
} as const;

export type FlawKind = keyof typeof FLAWS;

/** The problem is a clause to follow the file's name. */
export type Flaw = [kind: FlawKind, problem: string];

/** A flaw that stops CARLA's loader. */
export function crash(kind: FlawKind, reason: string): Flaw {
  return [kind, `crashes CARLA: ${reason}`];
}
