import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import {
  tarFolder,
  tempFolder,
  writeUe4Release,
  writeUe5Package,
  zipFolder,
  type Ue4ReleaseOptions,
  type Ue5PackageOptions,
} from '@carla/fixtures';
import type { Report } from '@carla/report';
import { expect, onTestFinished } from 'vitest';
import { inspect, type InspectOptions } from '../src/index.js';

/** A path in a folder that is removed after the test. */
export function scratch(name = '') {
  return join(tempFolder(onTestFinished), name);
}

export function sha256(content: string | Uint8Array) {
  return createHash('sha256').update(content).digest('hex');
}

/** Everything that did not pass, as `status id`. Fixtures are small, so the size warning is left out, as is a depth that the test asked for. */
export function problems({ findings }: Pick<Report, 'findings'>) {
  return findings
    .filter(({ status, id }) => status !== 'pass' && id !== 'release-size')
    .filter(({ id, skipped }) => id !== 'depth' || skipped !== 'excused')
    .map(({ status, id }) => `${status} ${id}`);
}

/** The messages of one check, joined. */
export function said({ findings }: Pick<Report, 'findings'>, id: string) {
  return findings
    .filter((finding) => finding.id === id)
    .map(({ message }) => message)
    .join('\n');
}

/** A UE5 package under the name that CARLA would give it. */
export async function ue5(options: Ue5PackageOptions = {}) {
  const version = options.version ?? ((options.layout ?? 'flat') === 'flat' ? '1.0' : '0.10.0');
  const platform = options.platform === 'Windows' ? 'Win64' : 'Linux';
  const fixture = await writeUe5Package(
    scratch(`Carla-${version}-${platform}-${options.config ?? 'Shipping'}`),
    options,
  );
  return { ...fixture, paks: join(fixture.project, 'Content/Paks') };
}

/** The folder of a UE4 release with Town01, which it boots into, and Town02. */
export async function ue4(options: Ue4ReleaseOptions = {}) {
  return (await writeUe4Release(scratch('CARLA_0.9.16'), { maps: ['Town01', 'Town02'], ...options })).folder;
}

/** The report on a folder, once its `.tar.gz` and its `.zip` have been seen to get the same. */
export async function inspectAlike(folder: string, options: InspectOptions = {}) {
  const report = await inspect(folder, options);
  const stem = scratch(basename(folder));
  // Backwards, a .uexp comes before its header.
  const tar = await tarFolder(folder, `${stem}.tar.gz`, { order: (all) => all.reverse() });
  for (const archive of [tar, await zipFolder(folder, `${stem}.zip`)]) {
    const { findings, package: summary } = await inspect(archive, options);
    const verdicts = (all) => all.filter(({ id }) => id !== 'archive');
    expect(verdicts(findings)).toEqual(verdicts(report.findings));
    expect(summary).toEqual(report.package);
  }
  return report;
}

/** Expects these problems, the first of them with these words and a fix. */
export function expectProblems(report: Report, expected: string[], words: string | RegExp) {
  expect(problems(report)).toEqual(expected);
  const first = report.findings.find(({ status, id }) => `${status} ${id}` === expected[0]);
  expect(`${first?.message} | ${first?.fix}`).toMatch(words);
  if (first?.status !== 'skip') expect(first?.fix).toMatch(/\w/);
}
