import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { HAS_CORPUS } from '@carla/fixtures';
import which from 'which';
import { CLI } from './commands.js';
import { DataFolder } from './data/data-folder.js';
import { measureRow } from './measure.js';
import { ROWS } from './rows/index.js';
import { describeMachine, formatRow, formatSkippedRow, TABLE_HEAD } from './table.js';

const USAGE = `Usage: npm run bench -- [--keep DIR] [--generate] [--runs N] [row...]

  --keep DIR  generate the data in DIR, and reuse it next time
  --generate  only generate the data
  --runs N    rounds per row, of which the fastest counts (default 3)

Rows: ${ROWS.map(({ id }) => id).join(', ')}`;

const interruption = new AbortController();
process.once('SIGINT', () => interruption.abort()).once('SIGTERM', () => interruption.abort());

try {
  await main(interruption.signal);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

async function main(signal: AbortSignal): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      keep: { type: 'string' },
      runs: { type: 'string', default: '3' },
      generate: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const runs = Number(values.runs);
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (!(runs >= 1) || positionals.some((name) => !ROWS.some(({ id }) => id === name))) throw new Error(USAGE);
  if (!existsSync(CLI)) throw new Error(`${CLI} is missing. Build it with: npm run prepare`);

  const folder =
    values.keep === undefined ? await mkdtemp(join(tmpdir(), 'carla-bench-')) : resolve(values.keep);
  try {
    await mkdir(folder, { recursive: true });
    const data = new DataFolder(folder);
    console.log(`${describeMachine()}\n\n${TABLE_HEAD}`);
    for (const row of ROWS.filter(({ id }) => positionals.length === 0 || positionals.includes(id))) {
      const missing = row.needs.filter((need) =>
        need === 'corpus' ? !HAS_CORPUS : which.sync(need, { nothrow: true }) === null,
      );
      if (missing.length > 0) console.log(formatSkippedRow(row, missing));
      else if (values.generate) await row.prepare(data);
      else console.log(formatRow(row, await measureRow(await row.prepare(data), { runs, signal })));
    }
  } finally {
    if (values.keep === undefined) await rm(folder, { recursive: true, force: true });
  }
}
