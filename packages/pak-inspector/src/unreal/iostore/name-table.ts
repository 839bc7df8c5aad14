import { u32 } from '@carla/kit';
import type { ByteReader } from '../../io/byte-reader.js';

/** A directory index's strings, left in its bytes, so that a name takes no memory apart from its path. */
export class NameTable {
  private readonly starts: Uint32Array;
  private readonly scratch = Buffer.allocUnsafe(8192);
  private folder = { text: '', fits: true };

  constructor(private readonly reader: ByteReader) {
    this.starts = new Uint32Array(reader.count(4));
    for (let index = 0; index < this.starts.length; index++) {
      this.starts[index] = reader.position;
      const length = reader.i32();
      reader.skip(length < 0 ? -2 * length : length);
    }
  }

  get(index: number): string {
    const start = this.starts[index];
    if (start === undefined) throw this.reader.fault(`has no name ${index}`);
    this.reader.position = start;
    return this.reader.string();
  }

  /** Joins `folder` and a name. When both have only one-byte characters, the string is built in one step. */
  under(folder: string, index: number): string {
    const { scratch } = this;
    if (folder !== this.folder.text) {
      this.folder = { text: folder, fits: !/[\u0100-\uffff]/.test(folder) };
      scratch.write(folder, 'latin1');
    }
    const { buffer } = this.reader;
    const start = (this.starts[index] ?? buffer.length) + 4;
    const length = (u32(buffer, start - 4) | 0) - 1;
    const isPlain = length >= 0 && folder.length + length <= scratch.length && buffer[start + length] === 0;
    if (!isPlain || !this.folder.fits) return folder + this.get(index);
    for (let at = 0; at < length; at++) scratch[folder.length + at] = buffer[start + at] ?? 0;
    return scratch.toString('latin1', 0, folder.length + length);
  }
}
