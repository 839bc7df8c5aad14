import { unproven, type CheckId, type Finding } from '@carla/report';
import { FOLLOW_FIX, hidesOnlyVersion, nameOfLink, notFollowed } from '../carla/links.js';
import type { SideFile } from '../carla/side-files.js';
import type { UnfollowedLink } from '../storage/store.js';
import { notListed } from './unread.js';

const NEED_THE_VERSION: readonly string[] = ['version-file', 'wheel', 'expectation'] satisfies CheckId[];

/**
 * The checks cannot see files behind a link that was not followed, and would report them as absent. This turns each
 * finding that such a link may explain into an unproven one.
 */
export function withUnfollowedLinks(
  findings: readonly Finding[],
  links: readonly UnfollowedLink[],
): Finding[] {
  if (links.length === 0) return [...findings];
  const unsure = new Map<string, Finding>();
  const kept = findings.filter((finding) => {
    const link = links.find((candidate) => mayExplain(candidate, finding));
    if (link === undefined) return true;
    const message = `Not checked, because the link ${nameOfLink(link)} was not followed`;
    unsure.set(finding.id, unproven(finding.id as CheckId, message, FOLLOW_FIX, nameOfLink(link)));
    return false;
  });
  return [...kept, ...unsure.values()];
}

/** A checksum file or receipt that links to somewhere else was not read, so it must not be reported as damaged. */
export function withUnfollowedSideFiles(
  findings: readonly Finding[],
  files: readonly (SideFile | undefined)[],
): Finding[] {
  return findings.map((finding) => {
    const file = files.find((candidate) => candidate?.isUnfollowed && candidate.path === finding.path);
    return file === undefined ? finding : notFollowed(file.path, finding.id as CheckId);
  });
}

function mayExplain(link: UnfollowedLink, { id, status, message, path }: Finding): boolean {
  if (message === notListed(id as CheckId).message) return link.isNeeded;
  if (id === 'archive' || (status !== 'fail' && status !== 'warn')) return false;
  const isBehind = [link.path, link.storedPath].some(
    (hidden) => path === hidden || (hidden.endsWith('/') && path?.startsWith(hidden)),
  );
  return isBehind || (link.isNeeded && (!hidesOnlyVersion(link.path) || NEED_THE_VERSION.includes(id)));
}
