import { basename } from 'node:path';
import { briefList, counted } from '@carla/kit';
import { fail, pass, skip, unproven, warn, type Depth, type Finding } from '@carla/report';
import type { ReceiptFacts } from '../carla/receipt.js';
import { nameOf } from '../io/paths.js';

// The `global` container holds the engine's script objects, and is often the same in two different builds.
const GLOBAL = /(?:^|\/)global\.\w+$/i;

/** @param madeAgain the checks of this inspection, whose verdict is newer than the receipt's */
export function checkReceipt(facts: ReceiptFacts, depth: Depth, madeAgain: ReadonlySet<string>): Finding[] {
  const { path } = facts;
  const name = basename(path);
  if ('unreadable' in facts) {
    const message = `${name} cannot be used: ${facts.unreadable}`;
    return facts.isTooNew
      ? [unproven('receipt', message, 'Update carla-package.', path)]
      : [warn('receipt', message, 'Restore or delete the receipt.', path)];
  }
  const { containers, archive } = facts;
  if (archive?.match === 'different' && archive.hasRecordedTime) {
    const message = `The archive has the size and time that ${name} records, but another checksum`;
    return [fail('receipt', message, 'Copy the archive again, or build it again.', path)];
  }

  const differing = containers.filter(({ match }) => match === 'different' || match === 'missing');
  const hasOwnMatch = containers.some(
    (container) => container.match === 'same' && !GLOBAL.test(container.path),
  );
  if (differing.length > 0 && hasOwnMatch) {
    const names = briefList(
      differing.map((file) => nameOf(file.path) + (file.match === 'missing' ? ' (missing)' : '')),
    );
    const fix =
      'Stop any server that runs from this folder, delete the folder, and build or extract the package again. If you rebuilt it without carla-package, delete the receipt instead.';
    return [
      fail(
        'receipt',
        `Some containers are those that ${name} records, but not ${names}`,
        fix,
        differing[0]?.path,
      ),
    ];
  }
  if (differing.length > 0 || (containers.length === 0 && archive?.match === 'different')) {
    return [
      warn(
        'receipt',
        `${name} is the receipt of another build`,
        'Delete it, or build with carla-package to get a new one.',
        path,
      ),
    ];
  }

  const isCompared = containers.length > 0 || archive !== undefined;
  const failures = facts.receipt.findings.filter(({ status }) => status === 'fail');
  const standing = failures.find(({ id }) => !madeAgain.has(id));
  const shown = standing ?? failures[0];
  if (shown !== undefined) {
    const ids = briefList([...new Set(failures.map(({ id }) => id))]);
    const message = `${name} records that its build failed ${ids}: ${shown.message}`;
    const fix = `${shown.fix ?? 'Mend that.'} Then build again, which writes a new receipt.`;
    return [(isCompared && standing !== undefined ? fail : warn)('receipt', message, fix, path)];
  }
  if (!isCompared)
    return [skip('receipt', `${name} records nothing to compare a folder of loose files with`, path)];
  const subject =
    containers.length > 0
      ? counted(containers.length, 'container file matches', 'container files match')
      : 'The archive matches';
  const measure =
    depth === 'full'
      ? 'SHA-256'
      : containers.length > 0
        ? 'size and index hash'
        : 'size; full depth compares its checksum';
  return [pass('receipt', `${subject} ${name} by ${measure}`, path)];
}
