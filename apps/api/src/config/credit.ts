import { parseExcuse, type Finding, type Report } from '@carla/report';
import type { ConfiguredOptions } from './read.js';

/** The options that can turn a check off. */
export interface Excuses {
  ignore?: readonly string[];
  depth?: string;
}

/**
 * Adds to a report what a configuration file did to it: the notes, and `excusedBy` when it turned a check off.
 *
 * @param own the caller's options, which replaced those of the file
 */
export function creditConfig<Any extends Report>(
  report: Any,
  { file, options, notes }: ConfiguredOptions,
  own: Excuses = {},
): Any {
  const set: Excuses = options;
  const ignored = (own.ignore ?? set.ignore ?? []).map((excuse) => parseExcuse(excuse).id);
  const isFromFile = ({ id, skipped }: Finding): boolean => {
    const cause = ignored.includes(id) ? 'ignore' : 'depth';
    return skipped === 'excused' && own[cause] === undefined && set[cause] !== undefined;
  };
  return {
    ...report,
    notes: [...report.notes, ...notes],
    ...(report.findings.some(isFromFile) && { excusedBy: file }),
  };
}
