/** A file that can be read at any place. */
export interface SeekableFile {
  size: number;
  /** Gives fewer bytes only at the end of the file. They need to stay valid only until the next call. */
  read(position: number, length: number): Promise<Uint8Array>;
}

/** Takes the records of an FBX, binary or ASCII, in the order of the file. */
export interface RecordVisitor {
  /**
   * Announces a record. Those at the top of the file have depth 0.
   *
   * @returns whether its values are wanted
   */
  open(name: string, depth: number): boolean;
  /** The first values of the record that was opened last, as text. A long one may be shortened. */
  values(values: readonly string[]): void;
}

/** Why the records of a file could not be read to the end. */
export type RecordFault = 'cut' | 'damaged' | 'tooDeep';

/** Real files nest their records fewer than ten deep. */
export const MAX_DEPTH = 64;

/** How many bytes of a record's values are looked at. Names and paths are far shorter. */
export const VALUE_BYTES = 4096;
