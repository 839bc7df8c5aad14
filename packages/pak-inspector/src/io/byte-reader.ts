import { Cursor } from '@carla/kit';
import { damaged } from './faults.js';

/** A cursor over a part of a container. */
export class ByteReader extends Cursor {
  /** @param subject names the bytes in messages, such as `its index` */
  constructor(
    buffer: Buffer,
    private readonly subject: string,
    position = 0,
  ) {
    super(buffer, position);
  }

  fault(predicate: string): Error {
    return damaged(`${this.subject} ${predicate}`);
  }
}
