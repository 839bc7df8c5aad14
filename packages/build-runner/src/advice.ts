import { option, type PlannedArtifact } from '@carla/report';

// A content pack is built by `pack`, which always starts from nothing and lacks some options of `build`.
type Kind = PlannedArtifact['kind'];

/** Ends a fix: how to build without what an earlier run left. */
export function buildAfresh(kind: Kind | undefined): string {
  return kind === 'content-pack' ? 'build the pack again' : `build again with ${option('clean')}`;
}

/** The option that gives an artifact another name. */
export function namingOption(kind: Kind | undefined): string {
  return option(kind === 'content-pack' ? 'packVersion' : 'archiveSuffix');
}
