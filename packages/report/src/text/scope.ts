import { counted } from '@carla/kit';
import type { DataState, ScopeReport, ScopedMap } from '../reports/scope.js';
import { findingLines, nameOf, noteLines, verdictLine } from './findings.js';
import { commandLines } from './plan.js';
import { colorsFor, indented, paragraphs, table, type TextOptions } from './style.js';

const SOURCES = {
  ue4: { cache: '', ini: 'from DefaultGame.ini', option: 'asked for and not written' },
  ue5: {
    cache: 'from the CMake cache',
    ini: 'from DefaultGame.ini, as the cached scope is empty',
    option: 'asked for and not configured',
  },
};

export function renderScope(report: ScopeReport, options: TextOptions): string {
  const {
    checkout,
    buildFolder,
    details,
    source,
    available,
    configure,
    addedLines,
    removedLines = [],
  } = report;
  const colors = colorsFor(options);
  const state = (map: ScopedMap, data: DataState): string => (map.playable && map.exists ? data : '-');
  const rows = details.map((map) => [
    map.name,
    ...[map.roads, map.navigation, map.traffic].map((data) => state(map, data)),
    map.path,
  ]);
  const settings = Object.entries(report.options).map(([name, value]) => `${name}=${value}`);
  return paragraphs(
    [
      verdictLine(report, `${counted(details.length, 'map')} ${SOURCES[checkout.engine][source]}`, options),
      ...indented([
        nameOf(checkout),
        `Build folder ${buildFolder}`,
        ...(configure ? commandLines(configure) : []),
      ]),
    ],
    table([['Map', 'Roads', 'Navigation', 'Traffic', 'Path'], ...rows], (cell, row) => {
      if (row === 0) return colors.bold(cell);
      return /^(missing|unstaged) *$/.test(cell) ? colors.red(cell) : cell;
    }),
    indented(
      available.length > 0
        ? [`Could be added: ${available.map((path) => path.replace(/.*\//, '')).join(', ')}`]
        : [],
    ),
    indented(settings),
    changedLines(`${report.dryRun ? 'Would remove' : 'Removed'} from`, removedLines),
    changedLines(`${report.dryRun ? 'Would add' : 'Added'} to`, addedLines),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

function changedLines(action: string, lines: readonly string[]): string[] {
  return indented(
    lines.length > 0 ? [`${action} DefaultGame.ini:`, ...lines.map((line) => `  ${line}`)] : [],
  );
}
