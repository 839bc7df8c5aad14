import { expect, test } from 'vitest';
import { checkDownloads, findDeadAddresses } from '../src/checks/downloads.js';

test.each([
  [
    'LINK=http://carla-assets.s3.amazonaws.com/$ID.tar.gz',
    /^warn downloads S\.sh .*the content.*https:\/\/carla-assets\.s3\.us-east-005\.backblazeb2\.com/,
  ],
  [
    'get "https://boostorg.jfrog.io/artifactory/main/release/$V"',
    /^warn downloads .*Boost.*https:\/\/archives\.boost\.io/,
  ],
  ['  # once at http://carla-assets.s3.amazonaws.com'],
  ['get https://archives.boost.io/release || get https://boostorg.jfrog.io/artifactory/main/release'],
])('the addresses in %j', (script, ...expected) => {
  const findings = checkDownloads('/c/S.sh', findDeadAddresses(script));
  expect(findings.map(({ status, id, message, fix }) => `${status} ${id} ${message} ${fix}`)).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});
