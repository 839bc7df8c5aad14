import type { CheckTable } from './check.js';

/** Checks made when two packages are compared. */
export const DIFF_CHECKS = {
  differences: {
    meaning: '_`diff` found some_, which fails under `--strict`',
    fix: 'None, if they are expected',
  },
  growth: {
    meaning: '`diff`: the package grew by more than `--max-growth`',
    fix: 'Find the cause with `size` and `why`',
  },
} satisfies CheckTable;
