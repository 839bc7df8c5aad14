import { posix } from 'node:path';
import { briefList, counted, LFS_FIX } from '@carla/kit';
import { about, pass, skip, type Finding } from '@carla/report';
import type { Problem, ProblemKind } from './problems.js';

/** All that the walks of a build found. */
export interface ReferenceFacts {
  /** How many assets the build would load. */
  assets: number;
  problems: Problem[];
  /** How many missing assets are optional or used only by the editor. */
  harmless: number;
  unseenRoots: string[];
}

export interface ReferenceVerdict {
  findings: Finding[];
  notes: string[];
}

/** `plural` completes "12 more …" in a finding. In a note, it introduces the list of assets. */
type Severity = { plural: string } & ({ status: 'fail' | 'warn'; fix: string } | { status: 'skip' | 'note' });

const RESTORE = 'Restore it from git or the content download.';
const RESAVE =
  'Use the content that belongs to this checkout, or export the asset and import it with this engine.';

/** Only what surely breaks a cook fails: CARLA's own content has references to assets that do not exist. */
const SEVERITIES: Record<ProblemKind, Severity> = {
  'lfs-pointer': { status: 'fail', plural: 'assets are Git LFS pointers', fix: LFS_FIX },
  truncated: { status: 'fail', plural: 'assets are cut short', fix: RESTORE },
  damaged: { status: 'fail', plural: 'assets have damaged headers', fix: RESTORE },
  'not-an-asset': { status: 'fail', plural: 'files are not Unreal packages', fix: RESTORE },
  unreadable: { status: 'fail', plural: 'assets cannot be read', fix: 'Check its permissions and its disk.' },
  'newer-than-engine': { status: 'fail', plural: 'assets were saved by a newer engine', fix: RESAVE },
  'lost-objects': {
    status: 'fail',
    plural: 'maps lack objects that their external actors import',
    fix: 'Update the content, or open the map in the editor and save it with all its actors; or leave the map out.',
  },
  'missing-default-map': {
    status: 'fail',
    plural: 'default maps do not exist',
    fix: 'Name a map that exists in Config/DefaultEngine.ini: the server starts in it.',
  },
  'missing-setting': {
    status: 'warn',
    plural: 'assets that DefaultEngine.ini names do not exist',
    fix: 'Restore it, or correct Config/DefaultEngine.ini.',
  },
  'missing-sub-level': {
    status: 'warn',
    plural: 'sub-levels do not exist',
    fix: "Restore it, or take it out of the map's Levels window: the map would ship without it.",
  },
  'missing-import': {
    status: 'warn',
    plural: 'imported assets do not exist',
    fix: 'Restore it, or mend and save what imports it. The cook usually goes on without it.',
  },
  'no-end-tag': { status: 'warn', plural: 'assets may be cut short', fix: RESTORE },
  cooked: {
    status: 'warn',
    plural: 'assets are already cooked',
    fix: 'Put the file that the editor saved here.',
  },
  'redirector-circle': {
    status: 'warn',
    plural: 'redirectors lead back to themselves',
    fix: 'Restore the asset that it stood for.',
  },
  twins: { status: 'warn', plural: 'package paths have two files', fix: 'Rename or remove one of the two.' },
  'newer-unreached': {
    status: 'warn',
    plural: 'assets outside this cook were saved by a newer engine',
    fix: 'Move it out of the project: the editor scans every asset, and an error there can fail the cook.',
  },
  'too-new': { status: 'skip', plural: 'assets are too new to be checked' },
  'too-old': { status: 'skip', plural: 'assets are too old to be checked' },
  'too-large': { status: 'skip', plural: 'assets are too large to be checked' },
  'missing-soft': {
    status: 'note',
    plural: 'Soft references name assets that do not exist, which a cook only logs',
  },
  'letter-case': {
    status: 'note',
    plural: 'Assets are named in another letter case than their files have, which the engine allows',
  },
};

/** How many assets of one kind get a finding each. One more finding sums up the rest. */
const MOST_SHOWN = 5;
const LONGEST_CHAIN = 6;

export function judgeReferences({
  assets,
  problems,
  harmless,
  unseenRoots,
}: ReferenceFacts): ReferenceVerdict {
  const findings: Finding[] = [];
  const notes: string[] = [];
  for (const [kind, severity] of Object.entries(SEVERITIES)) {
    const ofKind = problems.filter((problem) => problem.kind === kind);
    if (ofKind.length === 0) continue;
    const { status, plural } = severity;
    if (status === 'note') {
      notes.push(
        `${plural}: ${briefList(
          ofKind.map(({ path, predicate }) => `${path} ${predicate}`),
          3,
        )}.`,
      );
      continue;
    }
    const base = { id: 'references', status, ...('fix' in severity && { fix: severity.fix }) };
    const shown = ofKind.length > MOST_SHOWN + 1 ? MOST_SHOWN : ofKind.length;
    for (const problem of ofKind.slice(0, shown)) {
      const finding = {
        ...base,
        message: describe(problem),
        ...(problem.file !== undefined && { path: problem.file }),
      };
      findings.push(about(problem.path, finding));
    }
    const rest = ofKind.slice(shown);
    if (rest.length > 0)
      findings.push({
        ...base,
        message: `${counted(rest.length, 'more', 'more')} ${plural}, in ${foldersOf(rest)}`,
      });
  }

  if (findings.length === 0) {
    const aside =
      harmless > 0
        ? `; ${counted(harmless, 'asset')} that the game does not need ${harmless === 1 ? 'is' : 'are'} absent`
        : '';
    findings.push(
      pass(
        'references',
        `${counted(assets, 'asset')} that the cook would load can be read, and no import is missing${aside}`,
      ),
    );
  }
  if (unseenRoots.length > 0) {
    findings.push(
      skip(
        'references',
        `References into ${briefList(unseenRoots)} were not checked: no such content is in the project or the engine`,
      ),
    );
  }
  return { findings, notes };
}

function describe({ path, predicate, chain }: Problem): string {
  const links = chain();
  if (links.length < 2) return `${path} ${predicate}`;
  const skipped = links.length - LONGEST_CHAIN;
  const brief = skipped > 1 ? links.toSpliced(2, skipped, `(${skipped} more)`) : links;
  return `${path} ${predicate}. Reached by ${brief.join(' → ')}`;
}

function foldersOf(problems: readonly Problem[]): string {
  const counts = new Map<string, number>();
  for (const { path } of problems) {
    const folder = posix.dirname(path).split('/').slice(0, 5).join('/');
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const fullestFirst = [...counts].sort(([, first], [, second]) => second - first);
  return briefList(
    fullestFirst.map(([folder, count]) => `${folder} (${count})`),
    3,
  );
}
