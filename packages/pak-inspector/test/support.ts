import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { tempFolder, writeUe5Package, type Ue5PackageOptions } from '@carla/fixtures';
import type { Report } from '@carla/report';
import { onTestFinished } from 'vitest';

/** A path in a folder that is removed after the test. */
export function scratch(name = '') {
  return join(tempFolder(onTestFinished), name);
}

export function sha256(content: string | Uint8Array) {
  return createHash('sha256').update(content).digest('hex');
}

/** Everything that did not pass, as `status id`. Fixtures are small, so the size warning is left out. */
export function problems({ findings }: Pick<Report, 'findings'>) {
  return findings
    .filter(({ status, id }) => status !== 'pass' && id !== 'release-size')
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
