import { counted } from '@carla/kit';
import { about, fail, option, pass, skip, warn, type Finding } from '@carla/report';
import { nameOf } from '../io/paths.js';
import type { ImportFacts, ImportsRead, MissingPackage } from '../view/imports.js';
import { withAbsences } from './absences.js';
import { notKnown, notKnownOfFiles } from './not-known.js';
import { notListed } from './unread.js';

/** What is being judged: a whole package, an add-on whose base was not given, or an add-on with its base. */
export type Role = 'whole' | 'add-on' | 'with-base';

const MOST_PER_ROOT = 5;
const RECOOK = 'Install it on the build that it was cooked against, or cook it again against this one.';

export function checkImports(facts: ImportFacts, role: Role): Finding[] {
  if (facts === 'none') return [skip('imports', 'There is no cooked package whose imports could be checked')];
  if (facts === 'unlisted') return [notListed('imports')];
  if ('error' in facts)
    return [notKnown('imports', `The list of imports in ${facts.container}`, facts.error)];
  const { packages, missing } = facts;
  const unread = notKnownOfFiles('imports', 'The list of imports of', facts.unread);
  if (missing === 0)
    return unread.length > 0
      ? unread
      : [pass('imports', `Every import of ${counted(packages, 'cooked package')} is present`)];
  if (role === 'add-on') {
    const reason = `It imports ${counted(missing, 'package')} from its base, which only ${option('base')} can check`;
    return [skip('imports', reason), ...unread];
  }
  return [...checkRoots(facts, role), ...checkOthers(facts, role), ...unread];
}

function checkRoots({ broken }: ImportsRead, role: Role): Finding[] {
  const [holder, fix] =
    role === 'with-base'
      ? ['in neither the add-on nor the base', RECOOK]
      : ['not in the package', 'Restore the files or cook them too, then build or copy the package again.'];
  return broken.map(({ root: { name, files }, lacks }) => {
    const list = listOf(lacks.slice(0, MOST_PER_ROOT), lacks.length);
    const message = `${name} needs ${counted(lacks.length, 'package that is', 'packages that are')} ${holder}: ${list}`;
    return withAbsences(about(name, fail('imports', message, fix, files[0]?.path)), lacks.map(keyOf));
  });
}

/** The absent imports that no playable map or declared prop is known to reach, and those outside `/Game`. */
function checkOthers({ missing, broken, mostNeeded, isLoose }: ImportsRead, role: Role): Finding[] {
  const count = missing - new Set(broken.flatMap(({ lacks }) => lacks)).size;
  if (count === 0) return [];
  const subject = counted(count, 'imported package is', 'imported packages are');
  const list = listOf(mostNeeded, count);
  const unnamed = mostNeeded.some(({ name }) => name === undefined)
    ? ' Names in place of ids take structural depth, and a decoder for compressed packages.'
    : '';
  const detailed = (finding: Finding): Finding => withAbsences(finding, mostNeeded.map(keyOf), count);
  if (role === 'with-base') {
    // A pack is cooked against one base, and leaves out exactly what that base holds.
    const judge = isLoose ? warn : fail;
    return [
      detailed(judge('imports', `${subject} in neither the add-on nor the base: ${list}`, RECOOK + unnamed)),
    ];
  }
  return [
    detailed(
      warn(
        'imports',
        `${subject} ${isLoose ? 'not in the package' : 'in no container'}: ${list}`,
        `Cook them too. If this is an add-on or a patch, name what it goes into with ${option('base')}.${unnamed}`,
      ),
    ),
  ];
}

function keyOf({ id, name }: MissingPackage): string {
  return String(id ?? name).toLowerCase();
}

function listOf(first: readonly MissingPackage[], count: number): string {
  return first.map(describe).join(', ') + (count > first.length ? ` and ${count - first.length} more` : '');
}

function describe({ id = 0n, name, importers, importer }: MissingPackage): string {
  const others = importers > 1 ? ` and ${counted(importers - 1, 'other')}` : '';
  const user = importer === undefined ? counted(importers, 'package') : nameOf(importer) + others;
  return `${name ?? `package id ${id.toString(16).padStart(16, '0')}`} (for ${user})`;
}
