import { decodeText } from '@carla/kit';
import { expect, test } from 'vitest';
import { addPackagingLines } from '@carla/build-runner';

const INI = '[/Script/UnrealEd.ProjectPackagingSettings]\r\nName=é\r\n\r\n[Other]\r\n';

test.each([
  ['little-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('lines are added to a %s UTF-16 ini file in its own encoding', (_, encode) => {
  const expected = decodeText(addPackagingLines(Buffer.from(INI), ['+A=1']));
  expect(expected).toContain('Name=é\r\n+A=1\r\n');
  expect(addPackagingLines(encode(INI), ['+A=1'])).toEqual(encode(expected));
});
