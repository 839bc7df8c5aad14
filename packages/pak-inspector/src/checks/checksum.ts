import { basename } from 'node:path';
import { briefList, counted } from '@carla/kit';
import { fail, pass, warn, type Finding } from '@carla/report';
import type { ArchiveChecksum, ChecksumFacts, FolderChecksums } from '../carla/checksum.js';

// Users edit these on purpose, and other checks judge what they then hold.
const EDITABLE = /\.ini$|(?:^|\/)Carla\w+\.sh$/i;

/** `checksum`: whether a package is what the `.sha256` beside it describes. */
export function checkChecksum(facts: ChecksumFacts): Finding[] {
  return 'changed' in facts ? checkFolder(facts) : [checkArchive(facts)];
}

function checkArchive({ path, expected, actual }: ArchiveChecksum): Finding {
  const name = basename(path);
  if (expected === undefined) {
    const message = `${name} holds no SHA-256 that can be read for this package`;
    return warn('checksum', message, 'Download it again, or delete it.', path);
  }
  const fix = `Download or copy the archive again. If it was rebuilt since, delete ${name}.`;
  return expected === actual
    ? pass('checksum', `The archive matches ${name}`, path)
    : fail('checksum', `The archive's SHA-256 is ${actual}, but ${name} says ${expected}`, fix, path);
}

function checkFolder({ path, missing, changed, listed, isHashed, isCut }: FolderChecksums): Finding[] {
  const name = basename(path);
  const restore = `Copy or build the package again. If you changed or rebuilt it on purpose, delete ${name}.`;
  const report = (judge: typeof fail, files: string[], lead: string, fix: string): Finding[] =>
    files.length === 0 ? [] : [judge('checksum', `${lead}: ${briefList(files)}`, fix, files[0])];
  const edited = changed.filter((file) => EDITABLE.test(file));
  const damaged = changed.filter((file) => !EDITABLE.test(file));
  const findings = [
    ...report(fail, missing, `Files that ${name} lists are absent`, restore),
    ...report(fail, damaged, `Files differ from what ${name} records`, restore),
    ...report(
      warn,
      edited,
      `Settings were changed since ${name} was written`,
      `If you did not change them: ${restore}`,
    ),
  ];
  if (isCut) {
    const message = `${name} is cut short, so it covers only ${counted(listed, 'file')}`;
    findings.push(warn('checksum', message, 'Copy it again, or delete it.', path));
  }
  if (findings.length > 0) return findings;
  const outcome = isHashed ? 'match their SHA-256' : 'are present; full depth compares their SHA-256';
  return [pass('checksum', `The ${counted(listed, 'file')} that ${name} lists ${outcome}`, path)];
}
