import { join, posix } from 'node:path';
import { type Content } from '@carla/env-probe';
import { briefList, counted, LFS_FIX, suggest } from '@carla/kit';
import type { DeclaredProp } from '@carla/package-json-schema';
import { about, fail, pass, unproven, warn, type Finding } from '@carla/report';
import { skippedWordIn } from '@carla/rules';
import {
  definitionsNamed,
  fileNameOf,
  SUFFIX,
  type LoadedDefinition,
  type NamedDefinition,
} from '../definitions/load.js';
import { RELEASE } from '../names.js';
import { checkDeclaredMaps } from './declared-maps.js';

const ID = 'package-definition';

/** `package-definition` for a name that is to be built: one file, which names only what exists. */
export function checkNamedDefinition({ name, definition }: NamedDefinition, content: Content): Finding[] {
  const matches = definitionsNamed(name, content);
  if (matches.length === 0) {
    const known = content.definitions.map((path) => posix.basename(path).slice(0, -SUFFIX.length));
    const create = 'Create it ("carla-package help define" shows how).';
    const fix = `${suggest(name, known, '')} ${create}`.trim();
    return [...checkName(name), fail(ID, `There is no ${name}${SUFFIX} under Content/`, fix, content.folder)];
  }
  if (!definition) return [...checkName(name), duplicates(name, matches, content)];

  const actual = fileNameOf(definition.file);
  const misspelt = fail(
    ID,
    `${actual} differs from ${name}${SUFFIX} in letter case`,
    'Spell both the same.',
    definition.file,
  );
  return checkDefinition(definition, content, [
    ...checkName(name),
    ...(actual === name + SUFFIX ? [] : [misspelt]),
  ]);
}

/** A name that contains `Carla` makes Package.sh cook the whole release as well. */
export function checkName(name: string): Finding[] {
  if (!name.includes(RELEASE)) return [];
  const message = `The name ${name} contains "Carla", which makes CARLA cook a full release`;
  return [fail(ID, message, 'Choose a name without "Carla".')];
}

export function duplicates(name: string, paths: string[], content: Content): Finding {
  return fail(
    ID,
    `${name} is defined more than once, and CARLA takes whichever it meets first: ${briefList(paths)}`,
    'Keep one. Move backups such as Carla_<date> out of Content/.',
    join(content.folder, paths[0] ?? ''),
  );
}

/**
 * Judges a definition's own text and, given the content, what it names.
 *
 * @param ofFile what was found about its name and place
 */
export function checkDefinition(
  definition: LoadedDefinition,
  content: Content | undefined,
  ofFile: Finding[],
): Finding[] {
  const { file, maps, props } = definition;
  const findings = [...ofFile, ...definition.findings];
  if (content) {
    findings.push(
      ...(definition.isCooked ? checkDeclaredMaps(definition, content) : []),
      ...props.flatMap((prop) => checkProp(prop, definition)),
    );
  }
  if (findings.some(({ id, status }) => id === ID && status !== 'pass')) return findings;
  return [
    pass(ID, `${fileNameOf(file)}: ${counted(maps.length, 'map')}, ${counted(props.length, 'prop')}`, file),
    ...findings,
  ];
}

function checkProp(
  { packagePath, line }: DeclaredProp,
  { file, assets, pointers, propVerdicts, isCooked }: LoadedDefinition,
): Finding[] {
  const [folder, mesh] = [posix.dirname(packagePath), posix.basename(packagePath)];
  const problem = (report: typeof fail, message: string, fix: string): Finding[] => [
    about(mesh, report(ID, `${file}:${line}: ${message}`, fix, file)),
  ];
  const neighbours = assets.get(folder);
  if (!neighbours) return [];
  if (!neighbours.some((name) => name.toLowerCase() === mesh.toLowerCase())) {
    const fix = suggest(
      mesh,
      neighbours,
      `Give the path of a mesh: Content${packagePath.slice('/Game'.length)}.uasset is absent.`,
    );
    // No build depends on a stock definition: the server only goes without that prop.
    return problem(isCooked ? fail : warn, `the prop ${packagePath} does not exist`, fix);
  }
  if (pointers.includes(packagePath))
    return problem(fail, `the prop ${packagePath} is a Git LFS pointer`, LFS_FIX);
  const { status = 'pass', problem: fault = '', fix = '' } = propVerdicts.get(packagePath) ?? {};
  if (status === 'skip' && isCooked) return problem(unproven, `the prop ${packagePath} ${fault}`, fix);
  if (status === 'fail') return problem(isCooked ? fail : warn, `the prop ${packagePath} ${fault}`, fix);
  const word = skippedWordIn(mesh);
  if (word === undefined || !isCooked) return [];
  const message = `CARLA silently skips the prop ${mesh}, because its name contains "${word}"`;
  return problem(fail, message, 'Rename the mesh, and its materials, without "light" or "sign".');
}
