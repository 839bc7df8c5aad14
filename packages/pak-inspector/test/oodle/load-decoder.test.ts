import { writeIoStore, writeTree } from '@carla/fixtures';
import { expect, it, onTestFinished } from 'vitest';
import { inspect, list, loadOodleDecoder } from '../../src/index.js';
import { scratch } from '../support.js';

// Behaves as ooz-wasm does: it refuses some blocks, and after a trap it is broken for good.
const FRAGILE = `let broken = false;
export function decompress(block) {
  if (block[0] === 1) throw new Error('Failed to decode');
  if (block[0] === 2) broken = true;
  if (block[0] === 3) process.exit(1);
  if (broken) throw new WebAssembly.RuntimeError('memory access out of bounds');
  return Uint8Array.of(42);
}`;

async function installed(source: string) {
  const folder = await writeTree(scratch(), {
    'node_modules/ooz-wasm/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/ooz-wasm/index.js': source,
  });
  const decoder = (await loadOodleDecoder({ searchFrom: [scratch(), folder] }))!;
  onTestFinished(() => decoder.close());
  return decoder;
}

it('goes on decoding after a refusal, a trap or the death of its worker', async () => {
  const decoder = await installed(FRAGILE);
  const decode = (first: number) => decoder.decode(Uint8Array.of(first), 1, 'Oodle');
  for (const bad of [1, 2, 3]) {
    await expect(decode(bad)).rejects.toThrow();
    expect(await decode(0)).toEqual(Uint8Array.of(42));
  }
});

it('does not advise installing it when it is installed and was only not passed', async () => {
  const { utoc } = await writeIoStore(scratch('a'), [{ path: 'G/Content/A.ubulk', content: 'a' }], {
    method: 'Oodle',
  });
  const [finding] = (await list(utoc, { sha256: true })).findings;
  expect(finding.fix).toMatch((await loadOodleDecoder()) ? /^Pass `decoder/ : /npm install ooz-wasm/);
});

it('loads nothing before the first block, and blames a broken install rather than the container', async () => {
  const decoder = await installed('throw new Error("half installed");');
  const { utoc } = await writeIoStore(scratch('a'), [{ path: 'G/Content/A.ubulk', content: 'a' }], {
    method: 'Oodle',
  });
  expect((await inspect(utoc, { decoder })).ok).toBe(true);
  await expect(inspect(utoc, { decoder, depth: 'full' })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('half installed'),
  });
});
