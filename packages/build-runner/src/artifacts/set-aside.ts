import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { withoutArchiveEnding } from '@carla/kit';
import type { BuildReport, VerdictOptions } from '@carla/report';
import { passes } from '../delivery/decide.js';
import { matchesItsReceipt } from './receipt-file.js';

type Outcome = Partial<Pick<BuildReport, 'artifacts' | 'findings' | 'notes'>>;

/** An archive's name, without its ending, as it was before the archive was set aside. */
export function stemBeforeAside(stem: string): string {
  return stem.replace(/_earlier-\d{13}$/, '');
}

/**
 * Runs a build with old archives out of its way, since CARLA would add to them. Each is deleted only once a good
 * archive has replaced it, and is put back when the build wrote none. Meanwhile its name is still a package's, so
 * that it is found even after this process was killed.
 */
export async function withArchivesAside<T extends Outcome>(
  archives: readonly string[],
  { ignore }: VerdictOptions,
  build: () => Promise<T>,
): Promise<T> {
  const waiting = new Map<string, string>();
  try {
    for (const path of archives.filter((each) => existsSync(each))) {
      const stem = withoutArchiveEnding(path);
      const aside = `${stem}_earlier-${Date.now()}${path.slice(stem.length)}`;
      await rename(path, aside);
      waiting.set(path, aside);
    }
    const outcome = await build();
    const { artifacts = [], findings = [] } = outcome;
    const isProven = passes(findings, { ignore }) && !findings.some(({ skipped }) => skipped === 'unproven');
    for (const [path, aside] of waiting) {
      // The new archive may have been moved to its destination.
      if (!artifacts.some((artifact) => basename(artifact.path) === basename(path))) continue;
      waiting.delete(path);
      if (isProven) await rm(aside);
      else outcome.notes = [...(outcome.notes ?? []), `The earlier ${basename(path)} is kept as ${aside}.`];
    }
    return outcome;
  } finally {
    // A build can be cancelled after it has recorded the new archive, and has deleted the tree behind it.
    for (const [path, aside] of waiting) if (!(await matchesItsReceipt(path))) await rename(aside, path);
  }
}
