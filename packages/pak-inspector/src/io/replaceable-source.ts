import type { ByteSource } from './byte-source.js';

/** A source whose backing can be swapped for another with the same bytes, without its users noticing. */
export class ReplaceableSource implements ByteSource {
  readonly size: number;

  constructor(private source: ByteSource) {
    this.size = source.size;
  }

  get place(): ByteSource['place'] {
    return this.source.place;
  }

  get readNow(): ByteSource['readNow'] {
    return this.source.readNow?.bind(this.source);
  }

  read(target: Buffer, offset: number): Promise<number> {
    return this.source.read(target, offset);
  }

  expect(offset: number, length: number): void {
    this.source.expect?.(offset, length);
  }

  isFar(offset: number): boolean {
    return this.source.isFar(offset);
  }

  release(): Promise<void> {
    return this.source.release();
  }

  async replace(source: ByteSource): Promise<void> {
    await this.release();
    this.source = source;
  }
}
