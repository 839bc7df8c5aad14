import { counted, signedChange } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { BuildReport } from '../reports/build.js';
import type { DiffReport } from '../reports/diff.js';
import type { InspectReport, PackageSummary } from '../reports/inspect.js';
import type { Origin } from '../reports/origin.js';
import type { Verdict } from '../reports/report.js';
import type { LoadedMap, SmokeOutcome } from '../reports/run.js';
import { shortCommit } from './highlights.js';

// What the HTML and the Markdown pages both say.

/** A label and its value. One with no value is left out. */
export type Fact = [label: string, value: string | null | undefined];

export const VERDICT_WORDS: Record<Verdict, string> = {
  ok: 'Passed',
  failed: 'Failed',
  unproven: 'Unproven',
};

/** The last part of a package's path, so that a shared page does not show the machine's folders. */
export function packageName(path: string): string {
  return path.split(/[\\/]/).findLast((segment) => segment !== '') ?? path;
}

/** What a comparison's page is called. Two packages of one name are not told apart by their folders, which are private. */
export function diffName(before: string, after: string): string {
  const [older, newer] = [packageName(before), packageName(after)];
  return older === newer ? `Changes in ${newer}` : `${older} → ${newer}`;
}

/** What a build's page is called. A build that wrote nothing has only its checkout's name. */
export function buildName({ origins = [], checkout }: BuildReport): string {
  return origins.map(({ name }) => name).join(', ') || `Build of ${packageName(checkout.root)}`;
}

export function packageFacts(summary: PackageSummary | null, origin: Origin | undefined): Fact[] {
  const { ros2, size, wheels, props } = summary ?? {};
  const commits = Object.entries({ ...origin?.commits, ...summary?.commits });
  const isRelease = summary?.kind === 'release';
  return [
    ['Kind', summary?.kind],
    ['Engine', summary?.engine?.toUpperCase()],
    ['Platform', summary?.platform],
    ['Configuration', summary?.config],
    ['Version', summary?.version],
    ['Built', origin?.builtAt && utcMinute(origin.builtAt)],
    ['Unpacked size', size === undefined ? undefined : prettyBytes(size)],
    ['SHA-256', origin?.sha256],
    ...commits.map(([name, commit]): Fact => [
      `Commit (${name})`,
      shortCommit(commit) + (origin?.uncommitted?.includes(name) ? ', with uncommitted changes' : ''),
    ]),
    ['ROS 2', isRelease ? yesOrNo(ros2 ?? null) : undefined],
    ['Wheels', isRelease && wheels ? wheels.map(({ name }) => name).join(' ') || 'none' : undefined],
    ['Props', props && props.length > 0 ? String(props.length) : undefined],
    ['Smoke test', isRelease ? smokeSummary(origin?.smoke) : undefined],
  ];
}

export function inspectFacts({ package: summary, origin, depth }: InspectReport): Fact[] {
  return [...packageFacts(summary, origin), checkedNow(), ['Depth checked', depth]];
}

/** Files are counted only when both sides list them. */
export function diffFacts({ sizes, added, removed, changed, undetermined }: DiffReport): Fact[] {
  const files = (paths: string[]): string | null => (paths.length > 0 ? counted(paths.length, 'file') : null);
  return [
    ['Change', sizes && signedChange(sizes.before, sizes.after)],
    ['Before', sizes && prettyBytes(sizes.before)],
    ['After', sizes && prettyBytes(sizes.after)],
    ['Added', files(added)],
    ['Removed', files(removed)],
    ['Changed', files(changed)],
    ['Undetermined', files(undetermined)],
    checkedNow(),
  ];
}

export function checkedNow(): Fact {
  return ['Checked', utcMinute(new Date().toISOString())];
}

export function yesOrNo(present: boolean | null): string {
  return present === null ? 'unknown' : present ? 'yes' : 'no';
}

export const SMOKE_HEADINGS = ['Map', 'Loaded', 'Seconds', 'Spawn points'];

export function smokeRow({ name, loaded, seconds, spawnPoints }: LoadedMap): string[] {
  return [name, yesOrNo(loaded), seconds?.toFixed(1) ?? 'unknown', String(spawnPoints ?? 'unknown')];
}

function smokeSummary(smoke: SmokeOutcome | undefined): string {
  if (smoke === undefined) return 'none recorded';
  const loaded = smoke.maps.filter((map) => map.loaded).length;
  return `${smoke.ok ? 'passed' : 'failed'}, ${loaded} of ${counted(smoke.maps.length, 'map')} loaded`;
}

function utcMinute(isoTime: string): string {
  return isoTime.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC');
}
