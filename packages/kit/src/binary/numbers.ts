// Buffer's own readers validate their arguments, which is most of the time spent on a table of 100,000 rows.
// The caller checks the range.

export function u8(bytes: Buffer, at: number): number {
  return bytes[at] ?? 0;
}

export function u24(bytes: Buffer, at: number): number {
  return (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16);
}

export function i32(bytes: Buffer, at: number): number {
  return (
    (bytes[at] ?? 0) |
    ((bytes[at + 1] ?? 0) << 8) |
    ((bytes[at + 2] ?? 0) << 16) |
    ((bytes[at + 3] ?? 0) << 24)
  );
}

export function u32(bytes: Buffer, at: number): number {
  return i32(bytes, at) >>> 0;
}

/** Exact up to 2^53, which is past any real offset. */
export function i64(bytes: Buffer, at: number): number {
  return u32(bytes, at) + i32(bytes, at + 4) * 2 ** 32;
}

export function u24BigEndian(bytes: Buffer, at: number): number {
  return ((bytes[at] ?? 0) << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
}

export function u40BigEndian(bytes: Buffer, at: number): number {
  return (((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0)) * 2 ** 24 + u24BigEndian(bytes, at + 2);
}
