import { excused, fail, pass, skip, type Finding } from '@carla/report';
import { expect, it } from 'vitest';
import { withNeeds } from '../../src/checks/needs.js';

const ID = 'container-integrity';

it.each<[string, Finding[], (string | undefined)[]]>([
  ['says nothing', [], ['unproven']],
  ['says only that it does not apply', [skip(ID, 'Not looked at')], ['unproven']],
  ['was turned off', [excused(ID, 'Not asked for')], ['excused']],
  ['passes', [pass(ID, 'Sound')], [undefined]],
  ['fails', [fail(ID, 'Damaged', 'Copy it again')], [undefined]],
])('a needed check that %s', (_, findings, skipped) => {
  const judged = withNeeds(findings, { facts: { kind: 'container' } } as never);
  expect(judged.map((finding) => finding.skipped)).toEqual(skipped);
});
