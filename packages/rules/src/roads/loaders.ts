import type { EngineId } from '../engine-lines.js';
import type { FileVerdict } from '../map-file.js';

/** The forms of CARLA's road loader, each named for a version that has it. `0.9.15` is also that of 0.10.0. */
export type RoadLoader = '0.9.15' | '0.9.16' | 'ue5-dev';

/** How the forms differ. */
export const LOADERS = {
  '0.9.15': { label: '0.10.0 and up to 0.9.15', hasOldLinks: true, readsProjection: false },
  '0.9.16': { label: '0.9.16', hasOldLinks: false, readsProjection: false },
  'ue5-dev': { label: 'after 0.10.0', hasOldLinks: false, readsProjection: true },
} as const satisfies Record<RoadLoader, unknown>;

export const ROAD_LOADERS: readonly RoadLoader[] = ['0.9.15', '0.9.16', 'ue5-dev'];

/** What is known of the CARLA that will read a map's files. */
export interface KnownCarla {
  engine?: EngineId | null;
  /** Such as `0.9.15`. A commit, or a version with a suffix, tells nothing of the loader. */
  version?: string | null;
  /** Whether it is of the UE 5.8 line, whatever version it calls itself. */
  isUe58?: boolean;
}

/** The loaders that a CARLA may have. A build of `ue5-dev` still calls itself 0.10.0, so that version leaves two. */
export function possibleLoaders({ engine, version, isUe58 }: KnownCarla): readonly RoadLoader[] {
  if (isUe58 === true) return ['ue5-dev'];
  if (engine === 'ue5') return /^[1-9]\d*\.\d/.test(version ?? '') ? ['ue5-dev'] : ['0.9.15', 'ue5-dev'];
  if (/^0\.9\.1[0-5](?:\.\d+)?$/.test(version ?? '')) return ['0.9.15'];
  return version === '0.9.16' ? ['0.9.16'] : ROAD_LOADERS;
}

/** Fails only what every one of these loaders rejects, and warns of what some of them reject. */
export function verdictOfAll(
  verdicts: Readonly<Record<RoadLoader, FileVerdict>>,
  loaders: readonly RoadLoader[],
): FileVerdict {
  const rejecting = loaders.filter((loader) => verdicts[loader].status === 'fail');
  const verdict = verdicts[rejecting.at(-1) ?? loaders[0] ?? '0.9.16'];
  if (rejecting.length === 0 || rejecting.length === loaders.length) return verdict;
  const versions = rejecting.map((loader) => LOADERS[loader].label).join(', and ');
  const problem = `${verdict.problem ?? ''} (only in CARLA ${versions}; this one's version is not certain)`;
  return { ...verdict, status: 'warn', problem };
}
