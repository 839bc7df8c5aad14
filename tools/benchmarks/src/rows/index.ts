import { cli } from '../commands.js';
import { ARCHIVE_ROWS } from './archive.js';
import { CONTENT_ROWS } from './content.js';
import { CORE_ROWS } from './cores.js';
import { EXPLAIN_ROW } from './explain.js';
import { INDEXED_ROWS } from './indexed.js';
import { INSPECT_ROWS } from './inspect.js';
import { INSTALL_ROWS } from './install.js';
import { PROOF_ROWS } from './proof.js';
import { REFERENCE_ROWS } from './references.js';
import type { Row } from './row.js';
import { SCALING_ROWS } from './scaling.js';

const START_UP_ROW: Row = {
  id: 'help',
  job: '`--help`',
  peer: 'an empty Node process',
  needs: [],
  target: { kind: 'time', reach: 2 },
  prepare: () => Promise.resolve({ ours: cli('--help'), peer: { argv: [process.execPath, '-e', ''] } }),
};

export const ROWS: readonly Row[] = [
  ...PROOF_ROWS,
  START_UP_ROW,
  ...INSPECT_ROWS,
  ...INDEXED_ROWS,
  ...CONTENT_ROWS,
  ...REFERENCE_ROWS,
  ...ARCHIVE_ROWS,
  ...INSTALL_ROWS,
  ...CORE_ROWS,
  EXPLAIN_ROW,
  ...SCALING_ROWS,
];
