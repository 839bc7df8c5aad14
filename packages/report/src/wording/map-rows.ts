import type { Finding } from '../reports/finding.js';
import type { PackagedMap, PackageSummary } from '../reports/inspect.js';

/**
 * The rows of every table of maps. A map whose own files are damaged stays in the table. Its name, like that of a map
 * that fails a check, is followed by "(broken)".
 */
export function mapRows(summary: PackageSummary | null, findings: readonly Finding[]): PackagedMap[] {
  const unloadable = (summary?.brokenMaps ?? []).map((map) => ({
    ...map,
    roads: null,
    navigation: null,
    traffic: null,
  }));
  const failed = new Set(findings.filter(({ status }) => status === 'fail').map(({ subject }) => subject));
  const isBroken = ({ name, path }: PackagedMap): boolean =>
    failed.has(name) || unloadable.some((map) => map.path === path);
  return [...new Map([...unloadable, ...(summary?.maps ?? [])].map((map) => [map.path, map])).values()]
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map((map) => (isBroken(map) ? { ...map, name: `${map.name} (broken)` } : map));
}
