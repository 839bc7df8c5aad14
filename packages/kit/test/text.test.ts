import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { iniValue, readText } from '../src/index.js';

const TEXT = '[Section]\r\nKey=é';

async function fileWith(bytes) {
  return join(await writeTree(tempFolder(onTestFinished), { 'a.ini': bytes }), 'a.ini');
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s gives the same text', async (_, bytes) => {
  expect(readText(await fileWith(bytes))).toBe(TEXT);
});

test('a file that is no text, or is too large, is refused', async () => {
  const file = await fileWith(Buffer.from(TEXT, 'utf16le'));
  expect(() => readText(file)).toThrow(
    expect.objectContaining({ code: 'unknown-input', fix: 'Save it as UTF-8.' }),
  );
  truncateSync(file, 17 * 1024 ** 2);
  expect(() => readText(file)).toThrow(expect.objectContaining({ code: 'limit-exceeded' }));
});

test("a key's value is the last layer's, without its quotes", () => {
  expect(iniValue(['[A]\nKey=1', '[a]\r\nkey = "2"\r\n[B]\r\nKey=3'], 'A', 'Key')).toBe('2');
});
