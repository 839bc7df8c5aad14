import { Cursor, i64 } from '@carla/kit';
import { damaged, type AssetError } from './error.js';

/** A cursor over an asset's header. */
export class HeaderCursor extends Cursor {
  /** @param pastEnd makes the error for a field that does not fit in the bytes */
  constructor(
    bytes: Buffer,
    position: number,
    private readonly pastEnd?: () => AssetError,
  ) {
    super(bytes);
    this.skip(position);
  }

  i64(): number {
    return i64(this.buffer, this.skip(8));
  }

  fault(predicate: string): AssetError {
    return damaged(`it ${predicate}`);
  }

  protected override overrun(): AssetError {
    return this.pastEnd?.() ?? damaged('a table runs past its end');
  }
}
