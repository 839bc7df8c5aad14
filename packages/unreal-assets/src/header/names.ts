import { i32 } from '@carla/kit';
import { HeaderCursor } from './cursor.js';
import { damaged } from './error.js';
import type { Summary } from './summary.js';
import { UE4 } from './versions.js';

/** The engine's own limit, its NUL included. */
const MAX_NAME_LENGTH = 1024;
const SLASH = 0x2f;

/** A header's names. A map has many thousands and few are asked for, so each is decoded on first use. */
export class Names {
  readonly #bytes: Buffer;
  readonly #offsets: number[] = [];
  readonly #decoded: (string | undefined)[];

  constructor(bytes: Buffer, { names, layout }: Summary) {
    this.#bytes = bytes;
    if (names.count < 0) throw damaged(`it claims ${names.count} names`);
    const cursor = new HeaderCursor(bytes, names.offset);
    const hashSize = layout.ue4 >= UE4.nameHashes ? 4 : 0;
    while (this.#offsets.length < names.count) {
      this.#offsets.push(cursor.position);
      if (Math.abs(cursor.skipString()) > MAX_NAME_LENGTH) throw damaged('it holds a name that is too long');
      cursor.skip(hashSize);
    }
    this.#decoded = new Array<string | undefined>(names.count);
  }

  /** Checks the name reference at an offset of the header, and returns its index. */
  indexAt(at: number): number {
    const index = i32(this.#bytes, at);
    if (index < 0 || index >= this.#offsets.length) throw damaged('it uses a name that it does not list');
    return index;
  }

  /** The name that is referred to at an offset. `/Game/Map_1` is stored as `/Game/Map`, number 2. */
  at(at: number): string {
    const text = this.#text(this.indexAt(at));
    const number = i32(this.#bytes, at + 4);
    return number > 0 ? `${text}_${number - 1}` : text;
  }

  all(): string[] {
    return this.#offsets.map((_, index) => this.#text(index));
  }

  /** The names that begin with a slash. */
  paths(): string[] {
    const paths: string[] = [];
    this.#offsets.forEach((offset, index) => {
      if (this.#bytes[offset + 4] === SLASH) paths.push(this.#text(index));
    });
    return paths;
  }

  #text(index: number): string {
    return (this.#decoded[index] ??= new HeaderCursor(this.#bytes, this.#offsets[index] ?? 0).string());
  }
}

/** `/Game/X/Y` of `/Game/X/Y.Y`. */
export function packageOf(objectPath: string): string {
  const dot = objectPath.indexOf('.');
  return dot < 0 ? objectPath : objectPath.slice(0, dot);
}
