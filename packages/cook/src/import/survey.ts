import { join } from 'node:path';
import { counted, isFile, isFolder } from '@carla/kit';
import { pass, skip, withTypedErrors, type Finding, type ImportPackage } from '@carla/report';
import { checkAgainstCheckout } from './checkout.js';
import { ID } from './findings.js';
import { checkEmptyPackages, checkFolder, willHaveDecals } from './folder.js';
import type { SurveyOptions } from './options.js';
import { surveyPackage, type SurveyedPackage } from './package.js';
import { findMaps, scanImportFolder } from './scan.js';

export type { SurveyOptions };

/** What CARLA's import would make of a folder, and what would go wrong. */
export interface ImportSurvey {
  packages: ImportPackage[];
  /** All of `ingest-sources`. */
  findings: Finding[];
  /** Whether the import would write a decals file into `Content`. */
  writesDecals: boolean;
}

const DEFAULT_PACKAGE = 'map_package';

/**
 * Reads an `Import` folder as CARLA's `Import.py` would, with every file that it would import, and writes nothing. The
 * editor, the Python client and the `python` that adds the crosswalks are left to the caller that runs the import.
 *
 * @param path the full path of the folder, or of one JSON in it. A folder that is absent counts as an empty one.
 */
export function surveyImport(path: string, options: SurveyOptions = {}): Promise<ImportSurvey> {
  return withTypedErrors(options.signal, async () => {
    const { checkout, replacesLevels = false } = options;
    const { surveyed, ofWhole, writesDecals } = await (isFile(path) ? surveyJson : surveyFolder)(
      path,
      options,
    );
    const problems = [
      ...ofWhole,
      ...surveyed.flatMap(({ findings }) => findings),
      ...(checkout === undefined ? [] : checkAgainstCheckout(surveyed, checkout, replacesLevels)),
    ];
    const packages = surveyed.map(({ found }) => found);
    const isSound = problems.every(({ status }) => status === 'warn');
    const unchecked = checkout
      ? []
      : [
          skip(
            ID,
            'No checkout is known, so earlier imports and the navigation programs were not looked for',
          ),
        ];
    const findings = [...(isSound ? packages.map(passOf) : []), ...problems, ...unchecked];
    return { packages, findings, writesDecals };
  });
}

interface Surveyed {
  surveyed: SurveyedPackage[];
  ofWhole: Finding[];
  writesDecals: boolean;
}

async function surveyJson(file: string, options: SurveyOptions): Promise<Surveyed> {
  const surveyed = [await surveyPackage(file, options)];
  return { surveyed, ofWhole: checkEmptyPackages(surveyed), writesDecals: false };
}

async function surveyFolder(folder: string, options: SurveyOptions): Promise<Surveyed> {
  const { packageName = DEFAULT_PACKAGE, carlaMaterials = true } = options;
  const scan = isFolder(folder)
    ? scanImportFolder(folder)
    : { folder, files: [], descriptions: [], links: [] };
  const surveyed: SurveyedPackage[] = [];
  for (const file of scan.descriptions) surveyed.push(await surveyPackage(file, options));
  const maps = surveyed.length === 0 ? findMaps(scan, carlaMaterials) : [];
  if (maps.length > 0)
    surveyed.push(
      await surveyPackage(join(folder, `${packageName}.json`), options, { maps, props: [], findings: [] }),
    );
  return { surveyed, ofWhole: checkFolder(scan, surveyed, options), writesDecals: willHaveDecals(scan) };
}

function passOf({ name, file, maps, props }: ImportPackage): Finding {
  return pass(
    ID,
    `${name} can be imported: ${counted(maps.length, 'map')}, ${counted(props.length, 'prop')}`,
    file,
  );
}
