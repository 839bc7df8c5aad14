import type { Row } from './row.js';

export const CONTENT_ROWS: Row[] = [];
