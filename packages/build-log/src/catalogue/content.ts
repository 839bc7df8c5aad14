import { byLine, entries, type RunFacts } from './entry.js';

const UNFOUND = /Unable to find package for cooking/;
const MISSING_ASSET = [
  /Can't find file|Couldn't find file for package|Error loading \S|Failed import for|VerifyImport: Failed/,
  /^(?=.*(?:[Ff]ailed to (?:load|find)|(?:[Cc]ould not|Unable to) (?:find|load)|was not available|does not exist)).*: Error: /,
];

const LEAVE_TOWN15_OUT =
  'Leave Town15 out of the cook scope, as with "carla-package scope --maps Town10HD_Opt" or a "+"-separated CARLA_MAPS_TO_COOK, or update to CARLA 1.0 content.';

/** Content that is absent, damaged, of another revision or wrongly declared. */
export const CONTENT = entries([
  {
    cause: 'package-json-not-found',
    despiteSuccess: 'fail',
    understated: true,
    summary: 'No <Name>.Package.json under Content/ defines the requested package.',
    fix: 'Create it ("carla-package help define" shows how), and pass the bare package name: not a map name, not a path.',
    signs: [/Package json file not found/i],
  },
  {
    cause: 'package-json-invalid',
    rank: 'error',
    summary: 'A JSON file that the editor read, most likely the package definition, lacks a field.',
    fix: 'Check the definition ("carla-package help lint" shows how). It needs both "maps" and "props", and every field of each entry.',
    signs: [/Json Value of type '\w+' used as a/],
  },
  {
    cause: 'content-missing',
    summary: 'CARLA’s content is not in the checkout, or is one folder off.',
    fix: byLine({
      ue4: 'Fetch the content that Util/ContentVersions.txt names, so that Content/Carla holds Maps/ and Blueprints/. "carla-package doctor" says whether the checkout’s address for it still works.',
      ue5: 'Clone carla-content, at this checkout’s branch, so that Content/Carla holds Maps/ and Blueprints/.',
    }),
    signs: [
      /^(?=.*Unreal[\\/]+Carla\w+[\\/]+Content).*Could not find a part of the path/,
      /^(?=.*Unreal[\\/]+Carla\w+[\\/]+Content).*DirectoryNotFoundException/,
      /Missing CARLA content/i,
      /^(?=.*HDMaps).*rsync: /,
    ],
  },
  {
    cause: 'town15-uncookable',
    summary:
      'Town15 cannot be cooked at this content revision: its actors refer to a material that was never saved.',
    fix: LEAVE_TOWN15_OUT,
    signs: [
      /^(?=.*Town15)(?=.*MaterialInstanceDynamic).*LoadErrors/,
      /^(?=.*Town15)(?=.*MaterialInstanceDynamic).*: Error: /,
    ],
  },
  {
    cause: 'town15-uncookable',
    summary: 'The cook ended with exactly 573 errors, as it does on Town15 before CARLA 1.0 content.',
    fix: `${LEAVE_TOWN15_OUT} To be sure, look for Town15 in the whole log’s "LoadErrors" lines.`,
    signs: [],
    echoes: [/Failure - 573 error/],
    holds: ({ engine }) => engine !== 'ue4',
  },
  {
    cause: 'content-damaged',
    summary:
      'An asset file is not a valid package: it is damaged, or a Git LFS pointer that was never fetched.',
    fix: 'Run "git lfs pull" in Content/Carla, or download the content again.',
    signs: [/has malformed tag|contains unrecognizable data/],
  },
  {
    cause: 'content-mismatch',
    summary: 'Assets were saved by another version of the engine.',
    fix: 'Use the content revision and the engine branch that belong to this checkout.',
    signs: [
      /^(?=.*Package ).*is too (?:new|old)\b|saved with (?:a newer|an older) (?:custom |engine )?version/,
      /Custom version is too new/,
    ],
  },
  {
    cause: 'content-mismatch',
    rank: 'error',
    holds: ({ cookErrors }) => cookErrors >= 10,
    summary: 'Many assets are missing, so the content does not fit this code or engine.',
    fix: byLine({
      ue4: 'Use the content revision that Util/ContentVersions.txt names, and check that all of it arrived.',
      ue5: 'Use the branch of carla-content that matches this checkout, and check that all of it arrived.',
    }),
    signs: MISSING_ASSET,
  },
  {
    cause: null,
    rank: 'error',
    summary: 'An asset could not be loaded',
    fix: 'Restore the asset, or open what refers to it in the editor, mend the reference and save.',
    signs: MISSING_ASSET,
  },
  {
    cause: 'map-not-cooked',
    rank: 'clue',
    despiteSuccess: 'fail',
    understated: true,
    summary: 'The cook could not find a map that it was asked for, and went on without it.',
    fix: 'Correct the map’s path. In a definition, "path" is the folder that holds the .umap; a cook scope takes /Game/ paths.',
    signs: [UNFOUND],
    when: wasRequested,
  },
]);

/** The cook prints the same warning for unimportant assets, so it counts only for a map that was asked for. */
function wasRequested({ requestedMaps, assetPackage }: RunFacts, message: string): boolean {
  const path = /for cooking\s+['"]?([^\s.'"]+)/.exec(message)?.[1]?.toLowerCase();
  if (path === undefined) return false;
  if (requestedMaps.has(path) || /Instigator: \{ (?:CommandLinePackage|\w*MapToCook)\b/.test(message))
    return true;
  // UE4 does not print which maps it was asked for. Assume any map for an asset package, and the towns for a release.
  const isMap = /\/maps\/(?:([^/]+)\/\1|[^/]+)$/.test(path) && !/(?:_builtdata|\/propsmap)$/.test(path);
  const wanted = assetPackage || /\/town\d+(?:hd)?(?:_opt)?$/.test(path);
  return wanted && requestedMaps.size === 0 && isMap && !message.includes('SoftObjectPath');
}
