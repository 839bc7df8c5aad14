import { entries } from './entry.js';

const MOVED: [RegExp, string][] = [
  [
    /carla-assets\.s3\.amazonaws\.com/,
    'The content has moved to Backblaze. In Update.sh, change that host to carla-assets.s3.us-east-005.backblazeb2.com.',
  ],
  [
    /jfrog\.|bintray\.com/,
    'Boost has moved. In Util/BuildTools/Setup.sh, change its address to https://archives.boost.io/release/…, and delete Build/boost*.',
  ],
];

export const DOWNLOADS = entries([
  {
    cause: 'download-failed',
    // A failed download ranks low, because the script may have a second address to try.
    rank: 'error',
    summary: 'A download failed, or gave an error page in place of the file.',
    fix: ({ address, platform }, message) =>
      // The advice for a known address names the Linux script that holds it.
      MOVED.find(([host]) => platform !== 'windows' && (host.test(address) || host.test(message)))?.[1] ??
      'Check the network, the proxy and the address: older versions of CARLA name some that are gone, such as Boost’s, now archives.boost.io. Delete what was half fetched, and try again.',
    signs: [
      /awaiting response\.\.\. [45]\d\d|ERROR [45]\d\d: |404 Not Found|403 Forbidden|returned (?:an )?error: \(?[45]\d\d/,
      /not in gzip format|(?:Could not|unable to|Couldn't) resolve host|Unable to establish SSL connection/,
      /Each download failed|error: downloading '.{1,400}' failed|\[DOWNLOAD ERROR\]|^curl: \(\d+\) /,
      /fatal: unable to access 'http|error: RPC failed|Failed to clone repository|fatal: repository '.{1,400}' not found/,
      /^Connecting to .{1,300}\.\.\. failed: |ERROR: cannot verify \S+ certificate|fatal: unable to connect to |fatal: early EOF/,
    ],
  },
]);
