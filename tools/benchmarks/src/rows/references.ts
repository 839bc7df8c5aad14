import type { Row } from './row.js';

export const REFERENCE_ROWS: Row[] = [];
