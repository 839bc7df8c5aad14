import { entries } from './entry.js';

const COPY_FIX =
  'Stop any server that runs from the package folder, check that the folder is writable, and build again. For a release, add --clean.';

/** Failures between the end of the cook and the finished archive. */
export const PACKAGING = entries([
  {
    cause: 'editor-hang',
    rank: 'stall',
    understated: true,
    summary: 'The cook succeeded, but the editor then hung instead of exiting.',
    fix: 'Stop it and build again, keeping Saved/Cooked: the cook is good and will be reused.',
    signs: [/unreleased StreamingManagers/],
    when: ({ cookSucceeded, building }) => cookSucceeded && building,
  },
  {
    cause: 'zen-stall',
    summary: 'Staging timed out while reading the cooked data from Zen.',
    fix: 'Update the engine to a revision with commit 0e9b85970da9, which mends how staging reads that data. No Zen setting is needed.',
    signs: [/HttpClient\.Timeout of \d+ seconds|Failed (?:reading|to read) oplog from Zen/],
  },
  {
    cause: 'zen-stall',
    rank: 'stall',
    understated: true,
    summary: 'The log ends while staging reads the cooked data from Zen, which is known to stall.',
    fix: 'If it stays silent for 20 minutes, update the engine to a revision with commit 0e9b85970da9.',
    signs: [/Reading oplog from Zen/],
  },
  {
    cause: 'copy-failed',
    despiteSuccess: 'fail',
    understated: true,
    summary: 'A file could not be copied into the package, which may still hold an old one.',
    fix: COPY_FIX,
    signs: [/^(?:ERROR: |WARNING: )?Failed to copy (?!.*(?:retrying|, deleting)).+ to /],
  },
  {
    cause: 'copy-failed',
    rank: 'error',
    despiteSuccess: 'warn',
    understated: true,
    summary: 'A file in the package folder was locked or not writable, so an old copy may have stayed.',
    fix: COPY_FIX,
    signs: [/SafeCopyFile Exception was|Failed to copy .{1,900}, deleting, waiting/],
  },
  {
    cause: 'plugins-dir-missing',
    despiteSuccess: 'fail',
    summary: 'The script copies a Plugins folder that this checkout lacks.',
    fix: 'Create the folder Plugins at the root of the checkout and package again. The cook is reused.',
    signs: [/^(?=.*\/Plugins\/?").*rsync: /],
  },
  {
    cause: 'extra-file-missing',
    despiteSuccess: 'fail',
    summary: 'A file that the script adds to a release is not in the checkout.',
    fix: 'Restore or build the named file (make build.utils gives RecastBuilder) and package again. The cook is reused.',
    signs: [/rsync: (?:\[sender\] )?(?:link_stat|change_dir) "/],
  },
  {
    cause: 'server-not-staged',
    rank: 'error',
    despiteSuccess: 'fail',
    summary: 'The automation tool ended without putting the server in the package folder.',
    fix: 'Look for the first error of its cook and stage steps in its own log (LocalBuildLogs/Log.txt), mend that and build again.',
    signs: [/Failed to cook the project|UAT did not archive the build/],
  },
  {
    cause: null,
    known: true,
    summary:
      'The automation tool was given a word that is none of its commands, as after a hand edit of the packaging script.',
    fix: 'Look for a stray line continuation after the RunUAT call: "git diff Util/BuildTools" shows the edits.',
    signs: [/Failed to find command \S/],
  },
  {
    cause: 'content-pack-leak',
    despiteSuccess: 'fail',
    summary: 'Assets of a content pack were cooked into the base release.',
    fix: 'The pack’s plug-in was enabled for the base cook. Take it out of CarlaUnreal.uproject and of any -EnablePlugins, and give its .uplugin "ExplicitlyLoaded": true and "EnabledByDefault": false. Then package again.',
    signs: [/leaked into the base release/],
  },
  {
    cause: 'release-metadata-incomplete',
    despiteSuccess: 'fail',
    summary: 'The cook did not write the release metadata that content packs are built against.',
    fix: 'Check that the cook ran to its end with -createreleaseversion, then build the release again with --clean.',
    signs: [/Base release metadata incomplete/],
  },
  {
    cause: 'archive-failed',
    despiteSuccess: 'fail',
    summary:
      'Compressing the package failed, so the archive is missing or partial whatever the exit code says.',
    fix: 'Delete the archive, check free space and permissions, then archive the package folder again ("carla-package help archive" shows how).',
    signs: [/Problem creating tar/],
  },
  {
    cause: 'archive-failed',
    despiteSuccess: 'fail',
    summary: 'PowerShell’s Compress-Archive cannot hold a file over 2 GB.',
    fix: 'Install 7-Zip in its default folder and package again.',
    signs: [/Stream was too long/],
  },
]);
