import type { Digestion } from '../../io/digest.js';
import { damaged, unsupported } from '../../io/faults.js';
import { PROGRAM_HEAD, wrongFormat, wrongProcessor } from './program-format.js';
import { requireLandmarks, type Landmark } from './zeros.js';

export interface Segment {
  type: number;
  offset: number;
  address: number;
  size: number;
}

type Role = 'program' | 'library';

export const [LOAD, DYNAMIC] = [1, 2];
export const UNUSUAL_LINKER =
  'Use the file as the engine linked it, or try it with carla-package run --smoke.';
const [HEADER_SIZE, SEGMENT_SIZE, SECTION_SIZE] = [64, 56, 64];
const X86_64 = 62;
const PROCESSORS: Record<number, string> = { 3: '32-bit x86', 40: '32-bit ARM', 183: 'ARM64' };
// The OS ABI byte of a Linux file is 0 (unspecified) or 3 (GNU).
const LINUX_SYSTEMS = [0, 3];
const LINKED_TYPES = [2, 3];

/** Throws unless a file is a whole x86-64 Linux program or shared library. */
export function* verifyElf(size: number, role: Role): Digestion<void> {
  const head = yield [0, PROGRAM_HEAD];
  const segments = readSegments(head, size, role);
  const dynamic = segments.find(({ type }) => type === DYNAMIC);
  const entryPoint = offsetOf(u64(head, 24), segments);
  const [sectionList, sectionCount] = [u64(head, 40), head.readUInt16LE(60)];
  const landmarks: Landmark[] = [];
  if (role === 'program') {
    // A library has no entry point, and a `.debug` file has no code at its entry point.
    if (entryPoint === undefined || u64(head, 24) === 0) throw damaged('it has no code to start with');
    landmarks.push([entryPoint, 16, 'code']);
  } else if (!dynamic?.size) throw damaged('it is not a shared library');
  if (dynamic !== undefined) landmarks.push([dynamic.offset, 8, 'list of libraries']);
  // Linkers write the list of sections last, so it shows whether the file was written to its end.
  if (sectionCount > 1) {
    const end = sectionList + sectionCount * SECTION_SIZE;
    if (end > size) throw damaged('it is cut short');
    landmarks.push([end - SECTION_SIZE, SECTION_SIZE, 'list of sections']);
  }
  yield* requireLandmarks(size, landmarks);
}

/** The segments that the start of an ELF file lists. Throws for a file that Linux on x86-64 would not load. */
export function readSegments(head: Buffer, fileSize: number, role: Role = 'program'): Segment[] {
  if (head.toString('latin1', 0, 4) !== '\x7fELF') throw wrongFormat(head, `a Linux ${role}`);
  if (head.length < HEADER_SIZE) throw damaged('it is cut short');
  const processor = head.readUInt16LE(18);
  if (processor !== X86_64 || head.toString('hex', 4, 6) !== '0201')
    throw wrongProcessor(PROCESSORS[processor]);
  if (!LINUX_SYSTEMS.includes(head.readUInt8(7))) throw damaged('it is built for another system than Linux');
  if (!LINKED_TYPES.includes(head.readUInt16LE(16)) || head.readUInt16LE(54) !== SEGMENT_SIZE)
    throw damaged(`it is not a linked ${role}`);

  const [start, count] = [u64(head, 32), head.readUInt16LE(56)];
  const end = start + count * SEGMENT_SIZE;
  if (end > fileSize) throw damaged('it is cut short');
  if (end > head.length) throw unsupported('its program headers are not at its start', UNUSUAL_LINKER);
  const segments = Array.from({ length: count }, (_, number) => {
    const at = start + number * SEGMENT_SIZE;
    return {
      type: head.readUInt32LE(at),
      offset: u64(head, at + 8),
      address: u64(head, at + 16),
      size: u64(head, at + 32),
    };
  });
  if (segments.some(({ type, offset, size }) => type === LOAD && size > 0 && offset + size > fileSize))
    throw damaged('it is cut short');
  return segments;
}

/** Where in the file the byte at a memory address lies. */
export function offsetOf(address: number, segments: readonly Segment[]): number | undefined {
  const home = segments.find(
    (one) => one.type === LOAD && address >= one.address && address < one.address + one.size,
  );
  return home && address - home.address + home.offset;
}

export function u64(bytes: Buffer, offset: number): number {
  return Number(bytes.readBigUInt64LE(offset));
}
