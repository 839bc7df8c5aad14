import { batchBreakerIn } from '@carla/env-probe';
import { withSlashes } from '@carla/host';
import { fail, option, pass, type Finding } from '@carla/report';
import { PLATFORMS, scriptBreakerIn } from '@carla/rules';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';

/** `checkout`: it can name its artifacts, and its scripts do what is asked of them. */
export function checkCheckout(
  { layout: { root, platform }, scripts, missing, tag }: Facts,
  request: Request,
): Finding[] {
  const problems: Finding[] = [];
  const refuse = (message: string, fix: string): number =>
    problems.push(fail('checkout', message, fix, root));

  if (missing.scripts.length > 0)
    refuse(`The checkout lacks ${missing.scripts.join(' and ')}`, 'Restore them from git.');
  if ('complaint' in tag) {
    refuse(
      `git gives no version to name the artifacts after: ${tag.complaint.split('\n')[0] ?? ''}`,
      'Build from a git clone that you own, not from a source archive.',
    );
  } else if (tag.tag.includes('/') || scriptBreakerIn(tag.tag) !== undefined) {
    refuse(
      `The version ${tag.tag}, taken from the branch or tag, would break the artifact paths`,
      'Rename the branch, or run: git switch --detach',
    );
  }

  const asked = { 'archive-sufix': request.archiveSuffix, 'target-archive': request.targetArchive };
  for (const [name, value] of Object.entries(asked)) {
    if (value === undefined || (scripts.packageOptions?.includes(name) ?? true)) continue;
    refuse(
      `This checkout's Package${PLATFORMS[platform].scriptEnding} has no --${name} and would drop it`,
      'Leave the option out, or update CARLA.',
    );
  }
  if (platform === 'Linux' && request.targetArchive !== undefined && !request.zip && !scripts.mergesStaging) {
    refuse(
      `With ${option('targetArchive')}, this checkout's Package.sh ends by compressing an archive, and fails when ${option('zip', false)} has left it none`,
      'Drop one of them.',
    );
  }
  return problems.length > 0 || 'complaint' in tag
    ? problems
    : [pass('checkout', `UE4 checkout, version ${tag.tag}`, root)];
}

/** `path-characters`: CARLA's scripts quote no path. */
export function checkPathCharacters({ layout, engine }: Facts): Finding[] {
  const problems = [layout.root, ...(engine ? [engine.path] : [])].flatMap((path) => {
    const character =
      scriptBreakerIn(withSlashes(path)) ??
      (layout.platform === 'Windows' ? batchBreakerIn(path) : undefined);
    if (character === undefined) return [];
    const message = `${path} contains ${character}, which breaks CARLA's scripts`;
    return [
      fail('path-characters', message, 'Move it to a path without spaces, "+" or shell characters.', path),
    ];
  });
  return problems.length > 0 ? problems : [pass('path-characters', "The paths are safe for CARLA's scripts")];
}
