import type { Digestion } from '../../io/digest.js';
import { damaged } from '../../io/faults.js';
import { PROGRAM_HEAD, wrongFormat, wrongProcessor } from './program-format.js';
import { requireLandmarks, type Landmark } from './zeros.js';

interface Section {
  address: number;
  size: number;
  offset: number;
}

const SIGNATURE = 'PE\0\0';
const X86_64 = 0x8664;
const PROCESSORS: Record<number, string> = { 0x14c: '32-bit x86', 0xaa64: 'ARM64' };
const IS_LIBRARY = 0x2000;
const SECTION_SIZE = 40;
// Offsets, counted from the PE signature.
const [ENTRY_POINT, OPTIONAL_HEADER, TABLE_LIST] = [40, 24, 136];
// The number of each table in the header's list of tables. Linkers put these after the code, and the last two at the
// end of the file.
const TABLES = { imports: 1, resources: 2, relocations: 5 };

/** Throws unless a file is a whole x86-64 Windows program. */
export function* verifyWindowsProgram(size: number): Digestion<void> {
  const head = yield [0, PROGRAM_HEAD];
  if (head.toString('latin1', 0, 2) !== 'MZ') throw wrongFormat(head, 'a Windows program');
  const header = head.subarray(head.length < 64 ? head.length : head.readUInt32LE(60));
  if (header.length < TABLE_LIST || header.toString('latin1', 0, 4) !== SIGNATURE)
    throw damaged('its PE header is absent or cut short');
  const processor = header.readUInt16LE(4);
  if (processor !== X86_64) throw wrongProcessor(PROCESSORS[processor]);
  if ((header.readUInt16LE(22) & IS_LIBRARY) !== 0) throw damaged('it is a library, not a program');

  const headerSize = OPTIONAL_HEADER + header.readUInt16LE(20);
  const sections = readSections(header.subarray(headerSize), header.readUInt16LE(6));
  if (sections.some((section) => section.offset + section.size > size)) throw damaged('it is cut short');
  const landmarkAt = (field: number, name: string): Landmark[] => {
    const address = field + 4 <= Math.min(headerSize, header.length) ? header.readUInt32LE(field) : 0;
    const home = sections.find((one) => address >= one.address && address < one.address + one.size);
    return home === undefined ? [] : [[address - home.address + home.offset, 64, name]];
  };
  const code = landmarkAt(ENTRY_POINT, 'code');
  if (code.length === 0) throw damaged('it has no code to start with');
  const tables = Object.entries(TABLES).flatMap(([name, place]) => landmarkAt(TABLE_LIST + place * 8, name));
  yield* requireLandmarks(size, [...code, ...tables]);
}

function readSections(table: Buffer, count: number): Section[] {
  if (count * SECTION_SIZE > table.length) throw damaged('its list of sections is cut short');
  return Array.from({ length: count }, (_, number) => {
    const at = number * SECTION_SIZE;
    return {
      address: table.readUInt32LE(at + 12),
      size: table.readUInt32LE(at + 16),
      offset: table.readUInt32LE(at + 20),
    };
  });
}
