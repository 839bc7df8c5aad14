import { join } from 'node:path';
import type { PlannedArtifact } from '@carla/report';
import { expectedArtifacts } from '../build/artifacts.js';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import { RELEASE } from '../names.js';

/** Package.bat, unlike Package.sh, builds no release for a package that only has Carla in its name. */
export function buildsRelease({ packages }: Request): boolean {
  return packages.includes(RELEASE);
}

/** The packages that Package.bat writes. The configuration is in none of their names. */
export function batchArtifacts(facts: Facts, request: Request, tag: string): PlannedArtifact[] {
  const { targetArchive, cleanIntermediate, fastArchive } = request;
  // Package.bat would delete the staged trees even after a failed zip, so it is never asked to.
  const asked = {
    ...request,
    config: 'Shipping',
    cleanIntermediate: false,
    buildsRelease: buildsRelease(request),
  };
  return expectedArtifacts(facts, asked, tag).map((artifact) => {
    const isRelease = artifact.kind === 'release';
    const merged = targetArchive !== undefined;
    const folder = isRelease
      ? join(facts.layout.dist, tag)
      : merged
        ? mergedFolder(facts, tag)
        : artifact.folder;
    const intermediates = merged ? stagedFolders(facts, request, tag) : [folder ?? []].flat();
    return { ...artifact, folder, ...(cleanIntermediate && !fastArchive && { intermediates }) };
  });
}

/** Every staged tree that a build writes into. Package.bat empties none of them first. */
export function stagedFolders(facts: Facts, request: Request, tag: string): string[] {
  const names = [
    ...(buildsRelease(request) ? [tag] : []),
    ...request.assetPackages.map((name) => `${name}_${tag}`),
  ];
  const merged = request.targetArchive === undefined ? null : mergedFolder(facts, tag);
  return [...names.map((name) => join(facts.layout.dist, name)), ...(merged === null ? [] : [merged])];
}

function mergedFolder({ layout, scripts }: Facts, tag: string): string | null {
  return scripts.mergesStaging ? join(layout.dist, `Temp_SinglePackage_${tag}`) : null;
}
