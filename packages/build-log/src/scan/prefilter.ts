import { requiredLiterals } from './literals.js';

// The search hashes four bytes at every second offset. With five bytes, a literal holds such a sample wherever it starts.
const MIN_LITERAL = 5;
// Setting this bit makes an ASCII letter lower-case. It causes a few false hits, which the full pattern then rejects.
const FOLD = 0x20;
const FOLD_WORD = 0x20202020;
const SPACE = 0x20;
const ESCAPE = 0x1b;
const MAX_GAP = 160;
// Text that fills most lines of a build log, and so makes a poor sample. This list affects only speed.
const COMMON = [
  'LogCook: Display: Cooked packages 0 Packages Remain 0 Total',
  'LogShaderCompilers: Warning: Missing cached shader map for material, compiling. Building textures',
  '/Unreal/CarlaUE4/Content/Carla/Static/Maps/Engine/Source/.uasset [1/2] Compile Module. Failed to load',
  'LogStaticMesh: Cooking /Game/ /Saved/Cooked/LinuxNoEditor/ WindowsNoEditor shaders left to compile',
]
  .join(' ')
  .toLowerCase();

interface Candidate {
  /** The literal in lower case, without the spaces that follow its first five bytes. */
  literal: Uint8Array;
  /** How far into the literal the sample lies. */
  shift: number;
  pattern: number;
}

/** Calls `onHit` with each place in `bytes[from, to)` where the pattern of that index could match. */
export type Prefilter = (
  bytes: Buffer,
  from: number,
  to: number,
  onHit: (position: number, pattern: number) => void,
) => void;

/** Looks for all patterns' literals in one pass over raw bytes, so that most lines are never decoded. */
export function createPrefilter(patterns: readonly RegExp[]): Prefilter {
  const slots = new Uint16Array(1 << 16);
  const buckets: Candidate[][] = [[]];
  patterns.forEach((regexp, pattern) => {
    for (const text of requiredLiterals(regexp)) {
      const raw = Buffer.from(fromRarePart(text));
      if (raw.length < MIN_LITERAL) {
        throw new Error(`${String(regexp)} needs ${MIN_LITERAL} bytes of plain text in each alternative.`);
      }
      const literal = raw.filter((byte, at) => at < MIN_LITERAL || byte !== SPACE).map((byte) => byte | FOLD);
      for (const shift of [0, 1]) {
        const slot = slotOf(raw.readInt32LE(shift));
        slots[slot] ||= buckets.push([]) - 1;
        buckets[slots[slot]]?.push({ literal, shift, pattern });
      }
    }
  });

  return (bytes, from, to, onHit) => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const end = Math.min(to, bytes.length - 3);
    for (let at = nextSample(view, slots, from, end); at < end; at = nextSample(view, slots, at + 2, end)) {
      const bucket = buckets[slots[slotOf(view.getInt32(at, true))] ?? 0] ?? [];
      for (const { literal, shift, pattern } of bucket) {
        if (at >= shift && startsWith(bytes, at - shift, literal)) onHit(at - shift, pattern);
      }
    }
  };
}

/** Drops the start of a literal if that text is common, so that the search stops at fewer places. */
function fromRarePart(text: string): string {
  const isRare = (at: number): boolean => !COMMON.includes(text.slice(at, at + 4).toLowerCase());
  for (let at = 0; at + MIN_LITERAL < text.length; at++) {
    if (isRare(at) && isRare(at + 1)) return text.slice(at);
  }
  return text;
}

function slotOf(word: number): number {
  return Math.imul(word | FOLD_WORD, 0x9e3779b1) >>> 16;
}

function nextSample(view: DataView, slots: Uint16Array, from: number, end: number): number {
  let at = from;
  while (at < end && slots[slotOf(view.getInt32(at, true))] === 0) at += 2;
  return at;
}

/** Whether the literal starts here. After its first five bytes, a line wrap or a colour code may interrupt it. */
function startsWith(bytes: Buffer, start: number, literal: Uint8Array): boolean {
  const end = Math.min(bytes.length, start + literal.length + MAX_GAP);
  let matched = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > SPACE || matched < MIN_LITERAL) {
      if ((byte | FOLD) !== literal[matched]) return false;
      if (++matched === literal.length) return true;
    } else if (byte === ESCAPE) {
      for (at += 2; at < end && (bytes[at] ?? 0) < 0x40;) at++;
    }
  }
  return false;
}
