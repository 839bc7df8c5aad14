const DECIMAL = /^\s*([+-]?)(?:0x([\da-f]+)|((\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)|(inf)|nan)/i;
const INTEGER = /^\s*([+-]?)(?:0x([\da-f]*)|(\d*))/i;
const SMALLEST_NORMAL = 2 ** -1022;

/** The number that C's `strtod` finds at the start of a text, or undefined if there is none. */
export function leadingNumber(text: string): number | undefined {
  const found = DECIMAL.exec(text);
  if (found === null) return undefined;
  const [, sign, hex, decimal, , infinity] = found;
  const size = infinity === undefined ? Number(hex === undefined ? decimal : `0x${hex}`) : Infinity;
  return sign === '-' ? -size : size;
}

/** Whether C++'s `std::stod` takes a text. It throws unless the text starts with a number that fits a double. */
export function startsWithNumber(text: string): boolean {
  const found = DECIMAL.exec(text);
  if (found === null) return false;
  const [, , , decimal, digits = ''] = found;
  if (decimal === undefined || !/[1-9]/.test(digits)) return true;
  return Number(decimal) >= SMALLEST_NORMAL && Number(decimal) < Infinity;
}

/** The 32-bit integer that CARLA's XML parser finds at the start of a text. It reads anything else as 0. */
export function leadingInteger(text: string, isSigned: boolean): number {
  const [, sign, hex, decimal = ''] = INTEGER.exec(text) ?? [];
  const size = Number(hex === undefined ? decimal : `0x0${hex}`);
  if (sign === '-') return isSigned ? 0 - Math.min(size, 2 ** 31) : 0;
  return Math.min(size, isSigned ? 2 ** 31 - 1 : 2 ** 32 - 1);
}
