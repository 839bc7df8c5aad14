import { fail, pass, skip, warn, type Finding } from '@carla/report';
import { counted } from '@carla/report/internal';
import { nameOf } from '../io/paths.js';
import type { NamedImport } from '../unreal/iostore/imports.js';
import type { ImportFacts } from '../view/imports.js';

/** @param role `add-on` is a pack with no base to look in, and `with-base` one that has it */
export function checkImports(facts: ImportFacts, role: 'whole' | 'add-on' | 'with-base'): Finding[] {
  if ('unknown' in facts) return [skip('imports', `Imports were not checked: ${facts.unknown}`)];
  const { packages, missing, mostNeeded } = facts;
  if (missing === 0)
    return [pass('imports', `Every import of ${counted(packages, 'cooked package')} is present`)];
  if (role === 'add-on') {
    return [
      skip('imports', `It imports ${counted(missing, 'package')} from its base, which only --base can check`),
    ];
  }

  const rest = missing - mostNeeded.length;
  const list = mostNeeded.map(describe).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
  const subject = counted(missing, 'imported package is', 'imported packages are');
  return role === 'with-base'
    ? [
        fail(
          'imports',
          `${subject} in neither the add-on nor the base: ${list}`,
          'Install it on the build that it was cooked against, or cook it again against this one.',
        ),
      ]
    : [
        warn(
          'imports',
          `${subject} in no container: ${list}`,
          'Cook them too. If this is an add-on or a patch, name what it goes with: --base PACKAGE.',
        ),
      ];
}

function describe({ id, name, importers, importer }: NamedImport): string {
  const others = importers > 1 ? ` and ${counted(importers - 1, 'other')}` : '';
  const user = importer === undefined ? counted(importers, 'package') : nameOf(importer) + others;
  return `${name ?? `package id ${id.toString(16).padStart(16, '0')}`} (for ${user})`;
}
