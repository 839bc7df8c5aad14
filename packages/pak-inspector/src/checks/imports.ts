import { fail, pass, skip, warn, type Finding } from '@carla/report';
import { counted, option } from '@carla/report/internal';
import { nameOf } from '../io/paths.js';
import type { ImportFacts, MissingPackage } from '../view/imports.js';

/** @param role `add-on` has no base to look in, and `with-base` one that has it */
export function checkImports(facts: ImportFacts, role: 'whole' | 'add-on' | 'with-base'): Finding[] {
  if ('unknown' in facts) return [skip('imports', `Imports were not checked: ${facts.unknown}`)];
  const { packages, missing, mostNeeded, isLoose } = facts;
  if (missing === 0)
    return [pass('imports', `Every import of ${counted(packages, 'cooked package')} is present`)];
  if (role === 'add-on') {
    return [
      skip(
        'imports',
        `It imports ${counted(missing, 'package')} from its base, which only ${option('base')} can check`,
      ),
    ];
  }

  const rest = missing - mostNeeded.length;
  const list = mostNeeded.map(describe).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
  const unnamed = mostNeeded.some(({ name }) => name === undefined)
    ? ' Names in place of ids take structural depth, and a decoder for compressed packages.'
    : '';
  const subject = counted(missing, 'imported package is', 'imported packages are');
  return role === 'with-base'
    ? [
        // No whole UE4 release has been measured, so CARLA's own content may have such gaps.
        (isLoose ? warn : fail)(
          'imports',
          `${subject} in neither the add-on nor the base: ${list}`,
          `Install it on the build that it was cooked against, or cook it again against this one.${unnamed}`,
        ),
      ]
    : [
        warn(
          'imports',
          `${subject} ${isLoose ? 'not in the package' : 'in no container'}: ${list}`,
          `Cook them too. If this is an add-on or a patch, name what it goes into with ${option('base')}.${unnamed}`,
        ),
      ];
}

function describe({ id = 0n, name, importers, importer }: MissingPackage): string {
  const others = importers > 1 ? ` and ${counted(importers - 1, 'other')}` : '';
  const user = importer === undefined ? counted(importers, 'package') : nameOf(importer) + others;
  return `${name ?? `package id ${id.toString(16).padStart(16, '0')}`} (for ${user})`;
}
