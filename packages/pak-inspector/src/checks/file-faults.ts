import { briefList, isContainerFile, LFS_FIX } from '@carla/kit';
import { fail, warn, type Finding, type PackagingError } from '@carla/report';
import { PACK_MANIFEST } from '@carla/rules';
import type { FileFaults } from '../carla/file-faults.js';
import { roleOf } from '../carla/file-roles.js';
import { REPLACE_IT } from '../io/faults.js';
import { nameOf } from '../io/paths.js';
import { notRead } from './unread.js';

const MAX_NAMED_POINTERS = 20;
const JUDGES = { fail, warn };

/**
 * Adds a finding for each Git LFS pointer, damaged file and unread file, under the check that is responsible for that
 * file. It replaces the check's pass, and whatever the check said about the file.
 */
export function withFileFaults(
  findings: readonly Finding[],
  pointers: readonly string[],
  faults: FileFaults,
): Finding[] {
  const isPointer = new Set(pointers);
  const others = [...faults].filter(([path]) => !isPointer.has(path)).sort(([a], [b]) => (a < b ? -1 : 1));
  const named = [...namePointers(pointers), ...nameDamage(others), ...nameUnread(others, findings)].map(
    // A file that a release can do without, such as a definition, may be vital to an add-on.
    (fault): Finding =>
      fault.status === 'warn' && findings.some((other) => other.status === 'fail' && isSameFile(fault, other))
        ? { ...fault, status: 'fail' }
        : fault,
  );
  const isReplaced = (finding: Finding): boolean =>
    named.some(
      (fault) =>
        (fault.id === finding.id && finding.status === 'pass') ||
        (fault.status !== 'skip' && isSameFile(fault, finding)),
    );
  // Each new finding goes beside the others of its check, or at the end if the check has none.
  const places = named.map((fault) => findings.find(({ id }) => id === fault.id));
  const placedAt = (place: Finding | undefined): Finding[] =>
    named.filter((_, number) => places[number] === place);
  return [
    ...findings.flatMap((finding) => [...placedAt(finding), ...(isReplaced(finding) ? [] : [finding])]),
    ...placedAt(undefined),
  ];
}

function isSameFile(a: Finding, b: Finding): boolean {
  return a.id === b.id && a.path === b.path;
}

function namePointers(pointers: readonly string[]): Finding[] {
  const named: Finding[] = [];
  const others: string[] = [];
  // The readers of containers and manifests report pointers themselves.
  for (const path of pointers.filter((one) => !isContainerFile(one) && nameOf(one) !== PACK_MANIFEST)) {
    const role = roleOf(path);
    if (role === undefined || named.length >= MAX_NAMED_POINTERS) others.push(path);
    else named.push(JUDGES[role.status](role.id, `${nameOf(path)} is a Git LFS pointer`, LFS_FIX, path));
  }
  if (others.length === 0) return named;
  return [...named, warn('assets', `Git LFS pointers stand in for ${briefList(others)}`, LFS_FIX, others[0])];
}

function nameDamage(faults: readonly [string, PackagingError][]): Finding[] {
  return faults.flatMap(([path, { code, message }]) => {
    const role = roleOf(path);
    if (role === undefined || code !== 'damaged') return [];
    return JUDGES[role.status](role.id, `${nameOf(path)} cannot be used: ${message}`, REPLACE_IT, path);
  });
}

/** One missing key or decoder leaves many files unread, so each check says it once. */
function nameUnread(faults: readonly [string, PackagingError][], findings: readonly Finding[]): Finding[] {
  const hasSaidIt = new Set<string>(findings.flatMap(({ id, skipped }) => (skipped === undefined ? [] : id)));
  return faults.flatMap(([path, error]) => {
    const role = roleOf(path);
    if (role === undefined || error.code === 'damaged' || hasSaidIt.has(role.id)) return [];
    hasSaidIt.add(role.id);
    return notRead(role.id, nameOf(path), error, path);
  });
}
