import { parsePackagingSettings } from '@carla/env-probe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addPackagingLines } from '../src/scope/edit-ini.js';

const HEADER = '[/Script/UnrealEd.ProjectPackagingSettings]';
const LINE = '+DirectoriesToAlwaysStageAsUFS=(Path="Straße/OpenDrive")';

test('the lines go at the end of the section, above the comment that leads the next', () => {
  const ini = `${HEADER}\r\nA=1\r\n\r\n; next\r\n[Other]\r\n`;
  expect(addPackagingLines(Buffer.from(ini), [LINE]).toString()).toBe(ini.replace('A=1', `A=1\r\n${LINE}`));
});

test('in any file they take effect, and every other byte stays', () => {
  const lines = fc.constantFrom(
    HEADER,
    ` ${HEADER.toLowerCase()} `,
    '[Other]',
    '',
    '; caf\xE9',
    'A=1',
    '!DirectoriesToAlwaysStageAsUFS=x',
  );
  fc.assert(
    fc.property(
      fc.constantFrom('', '\xEF\xBB\xBF'),
      fc.array(lines),
      fc.constantFrom('\n', '\r\n'),
      (bom, content, newline) => {
        const before = Buffer.from(bom + content.join(newline), 'latin1');
        const after = addPackagingLines(before, [LINE]);
        expect(parsePackagingSettings([new TextDecoder().decode(after)]).stagedFolders).toEqual([
          'Straße/OpenDrive',
        ]);

        const differs = before.findIndex((byte, index) => byte !== after[index]);
        const rest = before.subarray(differs < 0 ? before.length : differs);
        expect(after.subarray(after.length - rest.length)).toEqual(rest);
      },
    ),
    { seed: 1 },
  );
});
