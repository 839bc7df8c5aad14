import { about, fail, pass, unproven, warn, type Finding } from '@carla/report';
import type { Evidence } from '../carla/evidence.js';
import type { Expectations } from '../carla/expectations.js';
import { ownReceipt } from '../carla/receipt.js';
import { isSameCommit } from '../carla/version-file.js';

const OTHER_PACKAGE = 'Use the package that was meant, or build it again.';
const KEEP_RECEIPT = "Inspect a release's archive, with its receipt beside it.";

/** `expectation`: fails an expectation that is not met. One that cannot be checked is unproven. */
export function checkExpectations(
  evidence: Pick<Evidence, 'facts' | 'ros2' | 'receipt'>,
  { expectConfig, expectCommit, expectRos2 }: Expectations,
): Finding[] {
  return [
    ...(expectConfig === undefined
      ? []
      : [about('config', checkConfig(evidence.facts.config, expectConfig))]),
    ...(expectCommit === undefined
      ? []
      : [about('commit', checkCommit(evidence, expectCommit.toLowerCase()))]),
    ...(expectRos2 ? [about('ros2', checkRos2(evidence.ros2))] : []),
  ];
}

function checkConfig(config: string | null, expected: string): Finding {
  if (config === null)
    return fail(
      'expectation',
      `${expected} was expected, but the package shows no configuration`,
      'Inspect a release that has its server.',
    );
  return config.toLowerCase() === expected.toLowerCase()
    ? pass('expectation', `The configuration is ${config}`)
    : fail('expectation', `The configuration is ${config}, not ${expected}`, OTHER_PACKAGE);
}

function checkCommit({ facts, receipt }: Pick<Evidence, 'facts' | 'receipt'>, expected: string): Finding {
  const own = ownReceipt(receipt);
  // On UE4, VERSION is what `git describe` gave: a tag, a short commit, or both.
  const tag = facts.versionFile?.version ?? '';
  const described = /(?:^|-g)([0-9a-f]{7,40})(?:-dirty)?$/.exec(tag)?.[1];
  const commit = facts.commits.carla ?? described ?? own?.commits.carla;
  if (commit === undefined)
    return unproven(
      'expectation',
      `Commit ${expected} was expected, but neither VERSION nor a receipt shows one`,
      KEEP_RECEIPT,
    );
  if (!isSameCommit(commit.toLowerCase(), expected))
    return fail('expectation', `It was built from commit ${commit}, not ${expected}`, OTHER_PACKAGE);
  return tag.endsWith('-dirty') || own?.uncommitted?.carla === true
    ? warn(
        'expectation',
        `It was built from commit ${commit}, with uncommitted changes`,
        'Commit or undo them, and build again.',
      )
    : pass('expectation', `It was built from commit ${commit}`);
}

function checkRos2(hasRos2: boolean | null): Finding {
  if (hasRos2 === null)
    return unproven(
      'expectation',
      'ROS 2 was expected, but nothing in the package shows whether it is there',
      KEEP_RECEIPT,
    );
  return hasRos2
    ? pass('expectation', 'It has ROS 2')
    : fail('expectation', 'It has no ROS 2', 'Build it again with: carla-package build --ros2');
}
