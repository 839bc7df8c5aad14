import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { elfFile } from '@carla/fixtures';
import { PackagingError } from '@carla/report';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { serverBinaries } from '../../src/carla/contents/binary.js';
import { soundFiles } from '../../src/carla/file-faults.js';
import { ue4 } from '../support.js';

const LINUX = 'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping';
const WINDOWS = 'CarlaUE4/Binaries/Win64/CarlaUE4-Win64-Shipping.exe';
const ELF = elfFile({ needed: ['libc.so.6'], gap: 9000 });
const windowsProgram = async () => readFileSync(join(await ue4({ platform: 'Windows' }), WINDOWS));

/** What a digester has against these bytes. Going backwards or any other error fails the test. */
function faultOf(path: string, bytes: Buffer, { digest } = soundFiles) {
  const digestion = digest(bytes.length, path);
  try {
    for (let step = digestion.next(), last = 0; !step.done;) {
      const [offset, length] = step.value;
      expect(offset).toBeGreaterThanOrEqual(last);
      last = offset;
      step = digestion.next(bytes.subarray(offset, offset + length));
    }
    return undefined;
  } catch (error) {
    if (error instanceof PackagingError) return error.message;
    throw error;
  }
}

function patched(bytes: Buffer, offset: number, hex: string) {
  const copy = Buffer.from(bytes);
  copy.write(hex, offset, 'hex');
  return copy;
}

function expectDamageFound(path: string, bytes: Buffer) {
  expect(faultOf(path, bytes)).toBeUndefined();
  expect(faultOf(path, Buffer.alloc(bytes.length))).toMatch(/nothing but zeros/);
  expect(faultOf(path, Buffer.from(bytes).fill(0, 4096))).toMatch(/only zeros/);
  for (const length of [10, 100, 4096, bytes.length >> 1, bytes.length - 1])
    expect(faultOf(path, bytes.subarray(0, length))).toMatch(/cut short/);
}

it.each([
  ['ARM64', patched(ELF, 18, 'b700')],
  ['32-bit x86', patched(patched(ELF, 4, '01'), 18, '0300')],
  ['another system', patched(ELF, 7, '09')],
  ['not a linked program', patched(ELF, 16, '0100')],
  ['no code to start with', patched(ELF, 24, '00000000')],
  ['a macOS program', patched(ELF, 0, 'cffaedfe')],
  ['a Windows program', patched(ELF, 0, '4d5a')],
])('a Linux server is refused: %s', (words, bytes) => {
  expect(faultOf(LINUX, bytes)).toContain(words);
});

it('a Windows server must be an x86-64 program', async () => {
  const bytes = await windowsProgram();
  expect(faultOf(WINDOWS, patched(bytes, 68, '64aa'))).toContain('ARM64');
  expect(faultOf(WINDOWS, patched(bytes, 86, '2220'))).toContain('a library');
  expect(faultOf(WINDOWS, patched(bytes, 64, '4e45'))).toContain('PE header');
  expect(faultOf(WINDOWS, Buffer.from('\n<html>'))).toContain('a web page');
});

it('a program that is cut or ends in zeros is refused', async () => {
  expectDamageFound(LINUX, ELF);
  expectDamageFound(WINDOWS, await windowsProgram());
});

describe.skipIf(process.platform !== 'linux' || process.arch !== 'x64')("this machine's own", () => {
  it('shell is a sound program until it is damaged', () => {
    expectDamageFound(LINUX, readFileSync('/bin/bash'));
  });

  it('C library is a sound library until it is damaged', () => {
    const [library] = /\/\S+\/(?:libc[.-]|ld-musl)\S+/.exec(readFileSync('/proc/self/maps', 'utf8'));
    expectDamageFound('lib/libtorch.so.1', readFileSync(realpathSync(library)));
  });
});

it('any header gets an answer, by reading forwards only', async () => {
  const readers = [
    [LINUX, ELF, soundFiles],
    [LINUX, ELF, serverBinaries],
    [WINDOWS, await windowsProgram(), soundFiles],
  ] as const;
  const changes = fc.array(fc.tuple(fc.nat(380), fc.nat(255)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...readers), changes, ([path, sound, digester], bytes) => {
      const changed = Buffer.from(sound);
      for (const [offset, value] of bytes) changed[offset] = value;
      expect(faultOf(path, changed, digester) ?? 'it is sound').toMatch(/^its? /);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
