import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CATALOGUE } from '../../../../packages/build-log/src/catalogue/index.js';
import { cli } from '../commands.js';
import { failedCookLog } from '../data/log.js';
import { toExtendedRegex } from './extended-regex.js';
import type { Row } from './row.js';

export const EXPLAIN_ROW: Row = {
  id: 'explain',
  job: '`explain` a 1 GB log',
  peer: '`grep -Ec` with the same patterns',
  needs: ['grep'],
  target: { kind: 'speed' },
  async prepare(data) {
    const log = await failedCookLog(data);
    const patterns = join(data.path, 'patterns.txt');
    await writeFile(patterns, CATALOGUE.flatMap(({ signs }) => signs.map(toExtendedRegex)).join('\n'));
    return {
      ours: { ...cli('explain', log), exitCode: 1 },
      peer: { argv: ['grep', '-Ec', '-f', patterns, log] },
    };
  },
};
