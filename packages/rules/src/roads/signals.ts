import { idOf, numberOf } from './elements.js';
import { crash, type Flaw } from './flaws.js';
import { findLateRecord } from './lanes.js';
import { startsWithNumber } from './numbers.js';
import { findPositionGaps, whyNoPosition } from './positions.js';
import type { Roads } from './road.js';
import { childOf, childrenOf, type XmlElement } from './xml.js';

/** Where a signal stands. One that has coordinates of its own has no `s`. */
interface Place {
  road: number;
  s: number | undefined;
  /** Why its position comes out as no number. */
  whyLost: string | undefined;
}

/** The road that is being read. */
interface Host {
  id: number;
  length: number;
  gaps: ReturnType<typeof findPositionGaps>;
}

/** Finds what stops CARLA in a file's signals, and in the objects that it turns into signals. Their ids are text. */
export class Signals {
  private readonly signals = new Map<string, Place>();
  private readonly signObjects = new Map<string, Place>();
  private readonly stencils = new Map<string, Place>();
  /** The first road to refer to each signal. */
  private readonly referrers = new Map<string, number>();
  private readonly controlled = new Map<string, string[]>();
  private readonly controllersInUse = new Set<string>();
  private flaw: Flaw | undefined;

  /**
   * @param hasStencils whether to read objects as 0.9.16 does. It keeps every `Stencil_` object apart from the
   * signals, and knows a crosswalk by its name too. Before, a `Stencil_STOP` object became a stop sign.
   */
  constructor(private readonly hasStencils: boolean) {}

  add(element: XmlElement): void {
    if (element.name === 'controller') {
      const signals = element.children.map((control) => textId(control, 'signalId'));
      this.controlled.set(textId(element), signals);
    }
    for (const controller of childrenOf(element, 'controller')) this.controllersInUse.add(textId(controller));
    if (element.name !== 'road') return;
    const road = {
      id: idOf(element, 'id'),
      length: numberOf(element, 'length'),
      gaps: findPositionGaps(element),
    };
    for (const child of childOf(element, 'signals')?.children ?? []) this.addSignal(child, road);
    for (const child of childOf(element, 'objects')?.children ?? []) this.addObject(child, road);
  }

  findFlaw(roads: Roads): Flaw | undefined {
    // Of the signals that share an id CARLA keeps the last, and it reads the objects after all signals.
    for (const [id, place] of this.signObjects) this.signals.set(id, place);
    return this.flaw ?? this.findAbsent() ?? this.findUnplaced(roads);
  }

  private addSignal(signal: XmlElement, road: Host): void {
    const [id, place] = [textId(signal), this.placeOf(signal, road)];
    if (signal.name === 'signal') this.signals.set(id, place);
    else if (appliesToLanes(signal) && !this.referrers.has(id)) this.referrers.set(id, road.id);
  }

  private addObject(object: XmlElement, road: Host): void {
    const name = object.attributes.get('name') ?? '';
    const isSpeed = /^[Ss]peed_/.test(name);
    const isCrosswalk =
      object.attributes.get('type') === 'crosswalk' || (this.hasStencils && /crosswalk/i.test(name));
    if (isCrosswalk || !(isSpeed || name.includes(this.hasStencils ? 'Stencil_' : 'Stencil_STOP'))) return;
    const prefix = name.includes('STATIC') ? 'Speed_STATIC_' : 'Speed_';
    if (isSpeed && !startsWithNumber(name.slice(prefix.length))) {
      const what = `the object "${name.slice(0, 40)}" of road ${road.id}`;
      this.flaw ??= crash('speedName', `${what} is named like a speed sign, but has no speed`);
    }
    const place = this.placeOf(object, road);
    if (isSpeed || !this.hasStencils) this.signObjects.set(textId(object), place);
    else this.stencils.set(textId(object), { ...place, whyLost: undefined });
  }

  private placeOf(element: XmlElement, road: Host): Place {
    const s = numberOf(element, 's');
    if (s < 0) {
      const what = `${element.name} "${textId(element).slice(0, 40)}" of road ${road.id}`;
      this.flaw ??= crash('misplacedSignal', `${what} is at s=${textId(element, 's').slice(0, 40)}`);
    }
    const own = childrenOf(element, 'positionInertial').at(-1);
    if (own !== undefined) return { road: road.id, s: undefined, whyLost: whyNoPosition(own) };
    return { road: road.id, s, whyLost: whyNoPosition(element) ?? road.gaps?.(Math.min(s, road.length)) };
  }

  private findAbsent(): Flaw | undefined {
    const lacks = (user: string, signal: string): Flaw =>
      crash('absentSignal', `${user} signal "${signal.slice(0, 40)}", which the file lacks`);
    for (const [signal, road] of this.referrers)
      if (!this.signals.has(signal)) return lacks(`road ${road} refers to`, signal);
    for (const controller of this.controllersInUse) {
      const signal = this.controlled.get(controller)?.find((id) => !this.signals.has(id));
      if (signal !== undefined) return lacks(`controller ${controller.slice(0, 40)} controls`, signal);
    }
    return undefined;
  }

  private findUnplaced(roads: Roads): Flaw | undefined {
    for (const [id, { road: roadId, s, whyLost }] of [...this.signals, ...this.stencils]) {
      const road = roads.get(roadId);
      // CARLA looks for the lane that is nearest to each signal. On merged roads, another geometry may place it.
      if (whyLost !== undefined && road?.isMerged === false)
        return crash(
          'notFinite',
          `signal "${id.slice(0, 40)}" of road ${roadId} has no position, because of ${whyLost}`,
        );
      if (s === undefined || road === undefined) continue;
      const signal = `its signal "${id.slice(0, 40)}"`;
      const flaw =
        findLateRecord(road, ['geometry'], Math.min(s, road.length), signal) ??
        findLateRecord(road, ['elevation'], s, signal);
      if (flaw !== undefined) return flaw;
    }
    return undefined;
  }
}

function textId({ attributes }: XmlElement, name = 'id'): string {
  // A copy, as a slice would keep its whole piece of the file in memory.
  return Buffer.from(attributes.get(name) ?? '').toString();
}

/** CARLA drops a reference that is valid for lane 0 alone. */
function appliesToLanes({ children: validities }: XmlElement): boolean {
  const namesLane = (validity: XmlElement): boolean =>
    ['fromLane', 'toLane'].some((end) => idOf(validity, end, undefined, true) !== 0);
  return validities.length === 0 || validities.some(namesLane);
}
