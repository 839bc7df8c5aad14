import { childOf, childrenOf, type XmlElement } from './xml.js';

// The XML parser would rewrite these, so that two spellings can be one id.
const REWRITTEN = /[&\t\r\n]/;
const LONGEST_ID = 200;

/** Finds the signals that a file names and lacks, which CARLA uses without looking. Their ids are text. */
export class Signals {
  private readonly present = new Set<string>();
  /** The first road to refer to each signal. */
  private readonly referrers = new Map<string, string>();
  private readonly controlled = new Map<string, string[]>();
  private readonly controllersInUse = new Set<string>();
  private isCertain = true;

  add(element: XmlElement): void {
    if (element.name === 'controller') {
      const signals = element.children.map((control) => this.idOf(control, 'signalId'));
      this.controlled.set(this.idOf(element), signals);
    }
    for (const controller of childrenOf(element, 'controller'))
      this.controllersInUse.add(this.idOf(controller));
    for (const child of childOf(element, 'signals')?.children ?? []) {
      const id = this.idOf(child);
      if (child.name === 'signal') this.present.add(id);
      else if (appliesToLanes(child) && !this.referrers.has(id)) this.referrers.set(id, this.idOf(element));
    }
  }

  /** The first one, as a clause. */
  findAbsent(): string | undefined {
    if (!this.isCertain) return undefined;
    const lacks = (signal: string): string => `signal "${signal.slice(0, 40)}", which the file lacks`;
    for (const [signal, road] of this.referrers)
      if (!this.present.has(signal)) return `road ${road} refers to ${lacks(signal)}`;
    for (const controller of this.controllersInUse) {
      const signal = this.controlled.get(controller)?.find((id) => !this.present.has(id));
      if (signal !== undefined) return `controller ${controller} controls ${lacks(signal)}`;
    }
    return undefined;
  }

  private idOf({ attributes }: XmlElement, name = 'id'): string {
    const id = attributes.get(name) ?? '';
    this.isCertain &&= id.length <= LONGEST_ID && !REWRITTEN.test(id);
    // A copy, as a slice would keep its whole piece of the file in memory.
    return Buffer.from(id.slice(0, LONGEST_ID)).toString();
  }
}

/** CARLA drops a reference that is valid for lane 0 alone. */
function appliesToLanes({ children: validities }: XmlElement): boolean {
  const namesLane = ({ attributes }: XmlElement): boolean =>
    ['fromLane', 'toLane'].some((end) => /^\s*-?[1-9]/.test(attributes.get(end) ?? ''));
  return validities.length === 0 || validities.some(namesLane);
}
