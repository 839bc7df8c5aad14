import type {
  ComparedSide,
  Finding,
  Highlight,
  PackagedMap,
  PackagedWheel,
  PackageSummary,
  Receipt,
} from '@carla/report';
import { isPlayableMap } from '@carla/rules';
import { nameOf } from '../../io/paths.js';

// Receipts of the first releases have no `package`. Their findings tell most of it, in words that no longer change.

const IGNORED = /^Ignored \((\w+)\): /;
const COOKED = /^Cooked: ([\d,]+) playable maps?(?: \((.*?)(?:,? and \d+ more)?\))?/;
const WHEEL = /^Wheel: carla (.+) for (.*)$/;

/** What a receipt without `package` shows of it. Such a receipt names at most eight maps beyond its scope, and no prop. */
export function summaryFromFindings(receipt: Receipt): PackageSummary {
  const { engine, options, commits } = receipt;
  const findings = receipt.findings.map(beforeIgnoring);
  const of = (id: string): Finding[] => findings.filter((finding) => finding.id === id);
  const addOn = engine === 'ue4' ? 'asset-package' : 'content-pack';
  const { paths, isComplete } = playableMaps(receipt.scope, of('maps'));
  const names = paths.map(nameOf);
  return {
    kind: of('launcher').length > 0 ? 'release' : addOn,
    engine,
    platform: null,
    config: typeof options.config === 'string' ? options.config : null,
    maps: paths.map((path): PackagedMap => ({
      name: nameOf(path),
      path,
      roads: hasData(nameOf(path), names, of('map-roads')),
      navigation: hasData(nameOf(path), names, of('map-navigation')),
      traffic: hasData(nameOf(path), names, of('map-traffic')),
    })),
    version: null,
    commits,
    wheels: wheelsIn(of('wheel')),
    props: null,
    isComplete,
  };
}

/** Whether something is unknown only because an early receipt does not record it. No later run can mend that. */
export function isUnrecorded(highlight: Highlight, sides: readonly ComparedSide[]): boolean {
  const silent = sides.filter((side) => isSilentOn(highlight, side.package));
  // Every later receipt records the size.
  const isEarly = (side: ComparedSide): boolean => side.isReceipt && side.package.size === undefined;
  return highlight.change === 'unknown' && silent.length > 0 && silent.every(isEarly);
}

function isSilentOn({ kind, name }: Highlight, summary: PackageSummary): boolean {
  if (kind === 'roads' || kind === 'navigation')
    return summary.maps.some((map) => map.name.toLowerCase() === name?.toLowerCase() && map[kind] === null);
  if (kind === 'map') return summary.isComplete === false;
  const value = kind === 'prop' ? summary.props : kind === 'wheel' ? summary.wheels : summary.ros2;
  return value === undefined || value === null;
}

function beforeIgnoring(finding: Finding): Finding {
  const status = IGNORED.exec(finding.message)?.[1] as Finding['status'] | undefined;
  return status === undefined
    ? finding
    : { ...finding, status, message: finding.message.replace(IGNORED, '') };
}

/** A map that is named only by the finding has its name for a path. */
function playableMaps(scope: string[], findings: Finding[]): { paths: string[]; isComplete: boolean } {
  const [, count, listed] = findings.map(({ message }) => COOKED.exec(message)).find(Boolean) ?? [];
  if (count === undefined) return { paths: [], isComplete: false };
  const scoped = scope.filter((path) => isPlayableMap(path, true));
  const others = (listed?.split(', ') ?? []).filter((name) => !scoped.some((path) => nameOf(path) === name));
  const paths = [...scoped, ...others];
  return { paths, isComplete: paths.length >= Number(count.replaceAll(',', '')) };
}

/** Each check gave one pass for all maps, or one finding for each map at fault. */
function hasData(map: string, maps: string[], findings: Finding[]): boolean | null {
  const isAbout = (name: string, { message }: Finding): boolean =>
    message.startsWith(`${name} `) || message.startsWith(`${name}:`);
  const own = findings.find((finding) => isAbout(map, finding));
  if (own !== undefined) return own.status === 'fail' || own.message.includes(' has no ') ? false : null;
  const isAboutOthers = (finding: Finding): boolean =>
    finding.status === 'pass' || maps.some((name) => isAbout(name, finding));
  return findings.length > 0 && findings.every(isAboutOthers) ? true : null;
}

/** Undefined when a warning hides the tags of a wheel. */
function wheelsIn(findings: Finding[]): PackagedWheel[] | undefined {
  const wheels: PackagedWheel[] = [];
  for (const { message, path } of findings) {
    if (!path?.endsWith('.whl')) continue;
    const [, version, tags] = WHEEL.exec(message) ?? [];
    if (version === undefined || tags === undefined) return undefined;
    wheels.push({ name: nameOf(path), version, tags: tags.split(', ') });
  }
  return wheels;
}
