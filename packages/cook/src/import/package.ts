import { basename } from 'node:path';
import { briefList } from '@carla/kit';
import { parseImportDescription, type ImportDescription } from '@carla/package-json-schema';
import type { Finding, ImportPackage } from '@carla/report';
import { isPlainName } from '@carla/rules';
import { readDefinitionBytes } from '../definitions/read.js';
import { findingsOn } from './findings.js';
import { surveyMap } from './map.js';
import type { SurveyOptions } from './options.js';
import { surveyProp } from './prop.js';

/** A package, with what is wrong with its JSON and with the files that this names. */
export interface SurveyedPackage {
  found: ImportPackage;
  findings: Finding[];
  /** Whether its JSON was understood in full, so that `found` lacks no entry. */
  isWhole: boolean;
}

/** @param generated what CARLA would write to `file`, when that does not exist yet */
export async function surveyPackage(
  file: string,
  options: SurveyOptions,
  generated?: ImportDescription,
): Promise<SurveyedPackage> {
  const description = generated ?? parseImportDescription(readDefinitionBytes(file), file);
  const name = basename(file).replaceAll('.json', '');
  const found: ImportPackage = { name, file, isGenerated: generated !== undefined, maps: [], props: [] };
  const ofEntries: Finding[][] = [];
  for (const described of description.maps) {
    const { map, findings } = await surveyMap(described, found, options);
    found.maps.push(map);
    ofEntries.push(findings);
  }
  for (const described of description.props) {
    const { prop, findings } = await surveyProp(described, found, options);
    found.props.push(prop);
    ofEntries.push(findings);
  }
  const findings = [
    ...checkName(found, options),
    ...description.findings,
    ...checkEntries(found, options),
    ...ofEntries.flat(),
  ];
  return { found, findings, isWhole: description.findings.length === 0 };
}

/** The names that occur more than once. Letter case does not tell them apart, as it does not in the engine. */
export function repeatedNames(items: readonly { name: string }[]): string[] {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { name } of items) {
    if (seen.has(name.toLowerCase())) repeated.add(name);
    seen.add(name.toLowerCase());
  }
  return [...repeated];
}

function checkName({ name, file }: ImportPackage, { carla }: SurveyOptions): Finding[] {
  const { fail } = findingsOn(file);
  if (/\.package$/i.test(name))
    return [
      fail(
        `CARLA names the package after this file, so it would be called ${name}`,
        `Rename it to ${name.replace(/\.package$/i, '')}.json. The import writes the real definition.`,
      ),
    ];
  if (!file.endsWith('.json'))
    return [
      fail("CARLA's import reads only files whose names end in .json", 'Rename it, minding the letter case.'),
    ];
  // Letter case does not help, as the engine would take the folder for CARLA's own.
  if (carla?.engine !== 'ue5' && /^carla$/i.test(name))
    return [
      fail(
        `a package called ${name} would replace the definition of the release itself, and no asset package could be built of it`,
        'Give the package another name.',
      ),
    ];
  if (isPlainName(name) && !name.includes('.')) return [];
  const message = `${JSON.stringify(name)} cannot be the name of a package: it becomes a folder of the editor and part of a shell command`;
  return [fail(message, 'Name the JSON with letters, digits, "_" and "-" only.')];
}

function checkEntries(
  { file, maps, props, isGenerated }: ImportPackage,
  { carlaMaterials }: SurveyOptions,
): Finding[] {
  const { fail, warn } = findingsOn(file);
  const apart = isGenerated ? 'Write a JSON for each map.' : 'Give each map a JSON of its own.';
  const findings = Object.entries({ maps, props }).flatMap(([kind, entries]) =>
    repeatedNames(entries).map((name) =>
      fail(
        `two ${kind} are called ${name}, and one would replace the other`,
        'Rename or remove one of them.',
      ),
    ),
  );
  const tileSizes = new Set(maps.map(({ tileSize }) => tileSize));
  if (tileSizes.size > 1) {
    const difference = tileSizes.has(null) ? 'tiled and standard maps' : 'maps of different tile sizes';
    findings.push(fail(`it mixes ${difference}, but CARLA imports all in the way of the first`, apart));
  } else if (maps.length > 1 && process.platform !== 'win32') {
    const later = briefList(maps.slice(1).map(({ name }) => name));
    findings.push(
      warn(
        `CARLA probably gives semantic labels only to the first map of a JSON, and not to ${later}`,
        apart,
      ),
    );
  }
  const disagreeing = maps.filter(
    ({ useCarlaMaterials }) => useCarlaMaterials !== (carlaMaterials ?? useCarlaMaterials),
  );
  if (disagreeing.length > 0)
    findings.push(
      warn(
        'its "use_carla_materials" wins over the choice of materials that was asked for',
        'Change it in the JSON.',
      ),
    );
  return findings;
}
