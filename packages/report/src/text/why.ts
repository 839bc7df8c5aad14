import { counted, printable } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { WhyReport } from '../reports/why.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { ranking } from './ranking.js';
import { colorsFor, paragraphs, type TextOptions } from './style.js';

const MOST_SHOWN = 15;
const ORIGINS = { map: 'From the map', asset: 'From', folder: 'From the always-cooked folder' };

export function renderWhy(report: WhyReport, options: TextOptions): string {
  const { asset, size, dependents, dependencies } = report;
  const direct = (title: string, paths: string[]): string[] =>
    ranking(
      paths,
      { title: `${title} ${counted(paths.length, 'asset')}`, most: MOST_SHOWN, row: (path) => [path] },
      options,
    );
  const subject = `${asset}, ${size === null ? 'not found' : prettyBytes(size)}: ${originOf(report)}`;
  return paragraphs(
    [verdictLine(report, subject, options)],
    chainLines(report, options),
    direct('Used by', dependents),
    direct('Uses', dependencies),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

function originOf({ roots }: WhyReport): string {
  const maps = roots.filter(({ kind }) => kind === 'map').length;
  const parts = [
    ...(maps > 0 ? [counted(maps, 'map')] : []),
    ...(roots.length > maps ? [counted(roots.length - maps, maps > 0 ? 'other root' : 'root')] : []),
  ];
  return parts.length === 0
    ? 'no reference found from a map or another root'
    : `reached from ${parts.join(' and ')}`;
}

function chainLines({ chains, roots }: WhyReport, options: TextOptions): string[] {
  const colors = colorsFor(options);
  const shown = options.verbose ? roots : roots.slice(0, MOST_SHOWN);
  const lines = shown.flatMap(({ kind, path }, index) => {
    const steps = (chains[index] ?? []).slice(kind === 'folder' ? 0 : 1);
    return [
      `  ${colors.bold(`${ORIGINS[kind]} ${printable(path)}`)}${steps.length === 0 ? ', which is this asset' : ''}`,
      ...steps.map((step) => `    ${colors.dim('->')} ${printable(step)}`),
    ];
  });
  const rest = roots.length - shown.length;
  return rest === 0 ? lines : [...lines, colors.dim(`  and ${rest} more; --verbose lists them`)];
}
