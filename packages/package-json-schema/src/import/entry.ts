import type { Node } from 'jsonc-parser';
import { failAt, quote, type Problem } from '../problem.js';

/**
 * Reads the fields of one object as Python does: keys mind their letter case, and no value is converted. A field that
 * is wrong adds a problem and gives a placeholder, so the result counts only while the entry `isSound`.
 */
export class Entry {
  isSound = true;
  private readonly fields = new Map<string, Node>();

  constructor(
    private readonly node: Node,
    private readonly noun: string,
    private readonly problems: Problem[],
  ) {
    for (const { children: [key, value] = [] } of node.children ?? [])
      if (key !== undefined && value !== undefined) this.fields.set(String(key.value), value);
  }

  has(key: string): boolean {
    return this.fields.has(key);
  }

  /** The value of a key that may be absent. A key that differs only in letter case is refused, as CARLA ignores it. */
  optional(key: string): Node | undefined {
    if (this.has(key)) return this.fields.get(key);
    const misspelt = this.misspelt(key);
    if (misspelt !== undefined)
      this.refuse(
        `CARLA's import does not read ${quote(misspelt)}`,
        `Write it as "${key}".`,
        this.fields.get(misspelt),
      );
    return undefined;
  }

  text(key: string, meaning: string): string {
    return String(this.required(key, meaning, isText)?.value);
  }

  texts(key: string, meaning: string): string[] {
    const isList = ({ type, children = [] }: Node): boolean =>
      type === 'array' && children.length > 0 && children.every(isText);
    return this.required(key, meaning, isList)?.children?.map(({ value }) => String(value)) ?? [];
  }

  positiveNumber(key: string, meaning: string): number | undefined {
    return this.checked(key, meaning, ({ type, value }) => type === 'number' && value > 0 && value < Infinity)
      ?.value as number | undefined;
  }

  flag(key: string): boolean {
    return (
      this.checked(key, 'true or false, without quotes', ({ type }) => type === 'boolean')?.value === true
    );
  }

  refuse(message: string, fix: string, place = this.node): void {
    this.isSound = false;
    this.problems.push(failAt(place, message, fix));
  }

  private misspelt(key: string): string | undefined {
    return [...this.fields.keys()].find((given) => given.trim().toLowerCase() === key);
  }

  private required(key: string, meaning: string, isRight: (value: Node) => boolean): Node | undefined {
    if (this.misspelt(key) === undefined)
      this.refuse(`this ${this.noun} has no "${key}"`, `Set "${key}" to ${meaning}.`);
    return this.checked(key, meaning, isRight);
  }

  private checked(key: string, meaning: string, isRight: (value: Node) => boolean): Node | undefined {
    const value = this.optional(key);
    if (value === undefined || isRight(value)) return value;
    this.refuse(
      `the "${key}" of this ${this.noun} is empty or of the wrong kind`,
      `Set "${key}" to ${meaning}.`,
      value,
    );
    return undefined;
  }
}

function isText({ type, value }: Node): boolean {
  return type === 'string' && value !== '' && !String(value).includes('\0');
}
