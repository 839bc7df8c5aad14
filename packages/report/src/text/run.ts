import type { LoadedMap, RunReport } from '../reports/run.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { colorsFor, paragraphs, table, type TextOptions } from './style.js';

export function renderRun(report: RunReport, options: TextOptions): string {
  const { maps = [], findings } = report;
  // The table says all that a map's pass would.
  const shown = findings.filter(
    ({ id, status }) =>
      options.verbose === true || maps.length === 0 || id !== 'map-load' || status !== 'pass',
  );
  return paragraphs(
    [verdictLine(report, `${report.path} on port ${report.port}`, options)],
    mapLoadLines(maps, options),
    findingLines(shown, options, { showsPasses: true }),
    noteLines(report, options),
  );
}

export function mapLoadLines(maps: readonly LoadedMap[], options: TextOptions): string[] {
  if (maps.length === 0) return [];
  const colors = colorsFor(options);
  const mark = (value: boolean | null): string => (value === null ? '-' : value ? 'yes' : 'no');
  const rows = maps.map(({ name, loaded, seconds, spawnPoints, roads }) => [
    name,
    mark(loaded),
    seconds === null ? '-' : `${seconds.toFixed(1)} s`,
    String(spawnPoints ?? '-'),
    mark(roads),
  ]);
  return table([['Map', 'Loaded', 'Time', 'Spawn points', 'Roads'], ...rows], (cell, row) => {
    if (row === 0) return colors.bold(cell);
    return cell.trim() === 'no' ? colors.red(cell) : cell;
  });
}
