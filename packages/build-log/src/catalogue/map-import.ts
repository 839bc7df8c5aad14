import { entries, type Entry, type RunFacts } from './entry.js';

const importing = ({ importing }: RunFacts): boolean => importing;
const LINT = '"carla-package lint Import" checks the whole folder.';
const REPLACE = '"carla-package ingest --force", which moves the earlier import out of Content';
const NO_CROSSWALKS = /XODR file doesn't exist/;
const NO_ROAD_FILE = /^FileNotFoundError: .*\.xodr|^IsADirectoryError: /i;

const ROAD_FILE_MISSING = {
  cause: 'opendrive-missing',
  summary: 'The .xodr file that the Import JSON names was not found.',
  fix: `Check the map’s "xodr" path, which is relative to the JSON, and its letter case. Give the .xodr the same name as the FBX. ${LINT}`,
} as const satisfies Partial<Entry>;

/** CARLA's import of maps and props. On Linux it carries on after a failed step, and exits with 0. */
export const MAP_IMPORT = entries([
  {
    cause: null,
    known: true,
    despiteSuccess: 'fail',
    summary: 'The import found nothing to import.',
    fix: `Put the map’s .fbx and .xodr, under one name, in the checkout’s Import folder. ${LINT}`,
    signs: [/No Packages JSONs found/],
  },
  {
    cause: null,
    known: true,
    despiteSuccess: 'fail',
    summary: 'A name with a shell character broke one of the import’s commands, so that step did nothing.',
    fix: `Take brackets, quotes and spaces out of the names of the package, the map and the FBX. ${LINT}`,
    signs: [/(?:^|\/)sh: \d+: Syntax error|(?:^|\/)(?:ba)?sh: -c: \S+ \d+: |^(?=\S*sh: -c: ).*syntax/i],
    holds: importing,
  },
  {
    cause: null,
    known: true,
    despiteSuccess: 'fail',
    understated: true,
    summary: 'The editor made no asset from an FBX file.',
    fix: `The file may be missing, cut short, a Git LFS pointer or without meshes. ${LINT}`,
    signs: [/Failed to import all assets in group|Could not import all groups/],
  },
  {
    cause: null,
    known: true,
    despiteSuccess: 'fail',
    understated: true,
    summary: 'A map of that name is already in Content, and the import does not replace it.',
    fix: `Import it with ${REPLACE}, or rename the map.`,
    signs: [/there is already a map file with this name/],
  },
  {
    cause: null,
    known: true,
    despiteSuccess: 'fail',
    understated: true,
    summary: 'The editor could not save the level, most likely because the map was imported before.',
    fix: `Close the editor, and import again with ${REPLACE}.`,
    signs: [/assets failed to save correctly/],
    holds: importing,
  },
  {
    // The navigation script is the first to miss the file, and Python's traceback follows from that.
    ...ROAD_FILE_MISSING,
    signs: [NO_CROSSWALKS],
    despiteSuccess: 'fail',
    holds: ({ exception }) => NO_ROAD_FILE.test(exception),
  },
  { ...ROAD_FILE_MISSING, signs: [NO_ROAD_FILE], despiteSuccess: 'fail', holds: importing },
  {
    cause: 'opendrive-missing',
    despiteSuccess: 'fail',
    summary: 'A map in the Import JSON has no "xodr" key, so it was imported without roads.',
    fix: `Add the key, and import again with ${REPLACE}. ${LINT}`,
    signs: [/^KeyError: 'xodr'/],
    holds: importing,
  },
  {
    cause: 'opendrive-missing',
    summary: 'CARLA could not read the roads in the map’s .xodr file.',
    fix: `Export the roads again. ${LINT}`,
    signs: [/unable to parse the OpenDRIVE XML|failed to generate map/],
    holds: importing,
  },
  {
    cause: null,
    known: true,
    summary: 'The map’s .xodr file, or the Import JSON, is not in the encoding that Python reads.',
    fix: `Save it as UTF-8. ${LINT}`,
    signs: [/^UnicodeDecodeError: /],
    holds: importing,
  },
  {
    cause: null,
    known: true,
    summary: 'The .xodr file has a geometry of length 0, on which CARLA aborts.',
    fix: 'Remove the <geometry> element whose length is 0, or export the roads again.',
    signs: [/Assertion.{1,12}_length > 0/],
  },
  {
    cause: 'package-json-invalid',
    summary: (_, message) =>
      message.includes("'tiles'")
        ? 'A map in the Import JSON has neither "source" nor "tiles", or tiled and standard maps share the file.'
        : `An entry of the Import JSON lacks the key "${/'(\w+)'/.exec(message)?.[1] ?? ''}".`,
    fix: `Correct the JSON in the Import folder. ${LINT}`,
    signs: [/^KeyError: '(?:tiles|tile_size|name|tag|size|source|maps|props)'/],
    holds: importing,
  },
  {
    cause: 'package-json-invalid',
    summary: 'A JSON file in the Import folder does not parse.',
    fix: `Look for a trailing comma or a byte order mark. ${LINT}`,
    signs: [/JSONDecodeError: /],
    holds: importing,
  },
  {
    cause: null,
    rank: 'error',
    summary: 'A file that the import needs, such as a tile, is missing',
    fix: `Paths are relative to the Import JSON, and letter case counts on Linux. ${LINT}`,
    signs: [/^FileNotFoundError: /],
    holds: importing,
  },
  {
    cause: null,
    known: true,
    rank: 'clue',
    despiteSuccess: 'warn',
    summary: 'Pedestrian navigation was built without crosswalks, because no .xodr has the FBX’s name.',
    fix: 'Give the .xodr and the FBX the same name, and import again.',
    signs: [NO_CROSSWALKS],
    holds: ({ exception }) => !NO_ROAD_FILE.test(exception),
  },
  {
    cause: null,
    known: true,
    rank: 'clue',
    despiteSuccess: 'warn',
    summary: 'Pedestrian navigation was built without crosswalks, because there is no "python" command.',
    fix: 'Provide it, on Ubuntu with "sudo apt install python-is-python3", and import again.',
    signs: [/(?:^|\/)build\.sh: (?:\S+ )?\d+: python: /],
  },
  {
    cause: null,
    known: true,
    summary: 'Import.py never ran: Windows opened the file in a text editor.',
    fix: 'Run "carla-package ingest", or start it through Python, from the checkout: "python Util\\BuildTools\\Import.py".',
    // What Visual Studio Code, or another editor that is built on Chromium, prints as it starts.
    signs: [/^\[\d+:\d{4}\/[\d.]+:ERROR:|^\[main \d{4}-/],
    holds: ({ importing, platform, seen }) => importing && platform !== 'linux' && !seen.has('importStep'),
  },
]);
