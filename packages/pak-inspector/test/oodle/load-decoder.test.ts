import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { writeIoStore, writeTree } from '@carla/fixtures';
import { expect, it, onTestFinished } from 'vitest';
import { createOodleDecoder, inspect, list, loadOodleDecoder } from '../../src/index.js';
import { said, scratch } from '../support.js';

// Behaves as ooz-wasm does: it refuses some blocks, and after a trap it is broken for good.
const FRAGILE = `let broken = false;
export function decompress(block) {
  if (block[0] === 1) throw new Error('Failed to decode');
  if (block[0] === 2) broken = true;
  if (block[0] === 3) process.exit(1);
  if (broken) throw new WebAssembly.RuntimeError('memory access out of bounds');
  return Uint8Array.of(42);
}`;

const TELLS_ITS_PID = 'export const decompress = () => Buffer.from(String(process.pid));';
const FILES = [{ path: 'G/Content/A.ubulk', content: 'a' }];

function installation(source: string) {
  return writeTree(scratch(), {
    'node_modules/ooz-wasm/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/ooz-wasm/index.js': source,
  });
}

// A process whose parent has died may stay a zombie in a container.
function isRunning(pid: number) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Starts a program that decodes one block with the given decoder, and never closes it. */
async function program(source: string) {
  const script = `import { loadOodleDecoder } from '${new URL('../../src/oodle/load-decoder.ts', import.meta.url)}';
    const decoder = await loadOodleDecoder({ searchFrom: [process.argv[1]] });
    console.log(String(await decoder.decode(Uint8Array.of(0), 1, 'Oodle')));`;
  const flags = ['--conditions=@carla/source', '--import=tsx', '--input-type=module'];
  const child = spawn(process.execPath, [...flags, '-e', script, await installation(source)]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

async function installed(source: string) {
  const decoder = (await loadOodleDecoder({ searchFrom: [scratch(), await installation(source)] }))!;
  onTestFinished(() => decoder.close());
  return decoder;
}

it('can put off looking for the decoder until it is needed', async () => {
  const folder = scratch();
  const decoder = createOodleDecoder({ searchFrom: [folder] });
  onTestFinished(() => decoder.close());
  await mkdir(folder, { recursive: true });
  await rename(`${await installation(FRAGILE)}/node_modules`, `${folder}/node_modules`);
  expect(decoder.methods).toEqual(['Oodle']);
  expect(await decoder.decode(Uint8Array.of(0), 1, 'Oodle')).toEqual(Uint8Array.of(42));
});

it('goes on decoding after a refusal, a trap or the death of its process', async () => {
  const decoder = await installed(FRAGILE);
  const decode = (first: number) => decoder.decode(Uint8Array.of(first), 1, 'Oodle');
  for (const bad of [1, 2, 3]) {
    await expect(decode(bad)).rejects.toThrow();
    expect(await decode(0)).toEqual(Uint8Array.of(42));
  }
});

it('runs in another process, and does not blame a block when that process is killed from outside', async () => {
  const decoder = await installed(TELLS_ITS_PID);
  const decode = async () => Number(await decoder.decode(Uint8Array.of(0), 1, 'Oodle'));
  const first = await decode();
  expect(first).not.toBe(process.pid);
  process.kill(first, 'SIGKILL');
  const second = await decode();
  expect(second).not.toBe(first);
  await decoder.close();
  await expect.poll(() => isRunning(second)).toBe(false);
});

it('can ask its threads for a report, as the native BLAKE3 does when it loads', async () => {
  const decoder = await installed(`await new Promise((resolve) => setTimeout(resolve, 300));
    export const decompress = () => Uint8Array.of(process.report.getReport().workers.length);`);
  expect(await decoder.decode(Uint8Array.of(0), 1, 'Oodle')).toHaveLength(1);
});

it('reports a block that kills the decoder as damage', async () => {
  const decoder = await installed("export const decompress = () => process.kill(process.pid, 'SIGKILL');");
  const { utoc } = await writeIoStore(scratch('a'), FILES, { method: 'Oodle' });
  const report = await inspect(utoc, { decoder, depth: 'full' });
  expect(report.verdict).toBe('failed');
  expect(said(report, 'container-integrity')).toContain('A.ubulk');
});

it('does not keep alive a program that never closes it', async () => {
  const child = await program(TELLS_ITS_PID);
  const [[pid], [exitCode]] = await Promise.all([once(child.stdout, 'data'), once(child, 'exit')]);
  expect(exitCode).toBe(0);
  await expect.poll(() => isRunning(Number(pid)), { timeout: 10_000 }).toBe(false);
});

it.runIf(process.platform === 'linux')(
  'dies with a program that is killed, even in an endless loop',
  async () => {
    const mark = scratch('pid');
    const child = await program(`import { writeFileSync } from 'node:fs';
    export function decompress() {
      writeFileSync(${JSON.stringify(mark)}, String(process.pid));
      for (;;);
    }`);
    const pid = () => Number(existsSync(mark) && readFileSync(mark, 'utf8'));
    await expect.poll(() => isRunning(pid()), { timeout: 20_000 }).toBe(true);
    child.kill('SIGKILL');
    await expect.poll(() => isRunning(pid()), { timeout: 10_000 }).toBe(false);
  },
);

it('says how to pass a decoder when none was given', async () => {
  const { utoc } = await writeIoStore(scratch('a'), FILES, { method: 'Oodle' });
  const [finding] = (await list(utoc, { sha256: true })).findings;
  expect(finding.fix).toMatch(/^Pass `decoder.*ooz-wasm/);
});

it('loads nothing before the first block, and blames a broken install rather than the container', async () => {
  const decoder = await installed('throw new Error("half installed");');
  const zlib = await writeIoStore(scratch('a'), FILES, { method: 'Zlib' });
  expect((await inspect(zlib.utoc, { decoder, depth: 'full' })).ok).toBe(true);
  const { utoc } = await writeIoStore(scratch('a'), FILES, { method: 'Oodle' });
  expect((await inspect(utoc, { decoder, depth: 'structural' })).ok).toBe(true);
  await expect(inspect(utoc, { decoder, depth: 'full' })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('half installed'),
  });
});
