import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fail, option, PackagingError, skip, type BuildPlan, type RunReport } from '@carla/report';
import type { VerifiedArtifact } from '../artifacts/verify.js';
import type { SharedBuildOptions } from '../options.js';
import type { Supervisor } from '../supervise/supervisor.js';

/** Refuses a smoke test of a build that leaves nothing to boot. */
export function assertBootable({ artifacts }: BuildPlan): void {
  const release = artifacts.find(({ kind }) => kind === 'release');
  if (release?.folder) return;
  const [reason, fix] = release
    ? [
        'CARLA deletes its staged tree',
        `Leave out ${option('cleanIntermediate')}, or add ${option('fastArchive')}.`,
      ]
    : [
        'this build makes no release',
        'Import the add-on into a release, then use carla-package run --smoke.',
      ];
  throw new PackagingError('usage', `There is nothing for ${option('smoke')} to boot: ${reason}.`, { fix });
}

/** Boots a release that has passed so far, if that was asked for, and adds what its server answered. */
export async function smokeTest(
  artifact: VerifiedArtifact,
  sound: boolean,
  supervisor: Supervisor,
  { smokeTest: boot, signal }: SharedBuildOptions,
): Promise<VerifiedArtifact> {
  const { kind, folder } = artifact.planned;
  if (!boot || kind !== 'release' || folder === null) return artifact;
  const adding = ({ findings, notes }: Pick<RunReport, 'findings' | 'notes'>): VerifiedArtifact => ({
    ...artifact,
    findings: [...artifact.findings, ...findings],
    notes: [...artifact.notes, ...notes],
  });
  if (!sound)
    return adding({ findings: [skip('server-boot', 'Not booted, because a check failed')], notes: [] });

  supervisor.enter('inspect');
  supervisor.tell('info', `Booting ${folder}`);
  try {
    const report = await leavingNoTrace(folder, () => boot(folder));
    const { ok, serverVersion = null, maps = [] } = report;
    return { ...adding(report), smoke: { ok, serverVersion, maps } };
  } catch (error) {
    // Hours of cooking are worth a report and a receipt, also when the server cannot be tried.
    if (signal?.aborted || !(error instanceof PackagingError)) throw error;
    const fix = error.fix ?? 'Try it with carla-package run --smoke.';
    return adding({ findings: [fail('server-boot', error.message, fix, folder)], notes: [] });
  }
}

// A server writes its logs and settings into its own folder, and they must not ship.
async function leavingNoTrace<T>(folder: string, job: () => Promise<T>): Promise<T> {
  const entries = (): string[] => readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const before = new Set(entries());
  try {
    return await job();
  } finally {
    for (const entry of entries()) {
      // Windows can keep the files of a server that was just ended locked for a moment.
      if (!before.has(entry)) rmSync(join(folder, entry), { recursive: true, force: true, maxRetries: 10 });
    }
  }
}
