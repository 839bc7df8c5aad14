import { LFS_FIX } from '@carla/kit';
import { PackagingError, type ErrorCode } from '@carla/report';

/**
 * Why a header could not be read. The three that begin with `too-` say nothing against the file, and
 * have the code `unsupported` or `limit-exceeded`.
 */
export type AssetFault =
  'lfs-pointer' | 'not-an-asset' | 'truncated' | 'damaged' | 'too-new' | 'too-old' | 'too-large';

const RESTORE = 'Restore the file from a good copy.';
const KINDS: Record<AssetFault, { code: ErrorCode; fix: string }> = {
  'lfs-pointer': { code: 'damaged', fix: LFS_FIX },
  'not-an-asset': { code: 'damaged', fix: RESTORE },
  truncated: { code: 'damaged', fix: RESTORE },
  damaged: { code: 'damaged', fix: RESTORE },
  'too-new': { code: 'unsupported', fix: 'Save it with Unreal Engine 5.8 or older.' },
  'too-old': { code: 'unsupported', fix: 'Save it again with Unreal Engine 4.5 or newer.' },
  'too-large': { code: 'limit-exceeded', fix: 'Split the map into sub-levels.' },
};

const BRAND = Symbol.for('@carla/unreal-assets.AssetError');

/** What reading a header throws, whatever the bytes are. */
export class AssetError extends PackagingError {
  readonly fault: AssetFault;
  /** The message without its subject, to follow a file's name: `is cut short`. */
  readonly predicate: string;

  constructor(fault: AssetFault, predicate: string) {
    super(KINDS[fault].code, `The asset ${predicate}.`, { fix: KINDS[fault].fix });
    this.fault = fault;
    this.predicate = predicate;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** The inherited test would take any `PackagingError` for one of these. */
  static override [Symbol.hasInstance](value: unknown): value is AssetError {
    return value instanceof Error && BRAND in value;
  }
}

export function damaged(detail: string): AssetError {
  return new AssetError('damaged', `has a damaged header: ${detail}`);
}

export function truncated(size: number, needed?: number): AssetError {
  const where = needed === undefined ? 'inside its header' : `where its header takes ${needed}`;
  return new AssetError('truncated', `is cut short: it ends after ${size} bytes, ${where}`);
}
