import type { PackageSummary } from '@carla/report';
import { readUe5Name, type Platform } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import { containerOf } from '../view/mount.js';
import type { Metadata } from './metadata.js';
import type { OpenedPackage } from './open.js';
import { activeBinary, configIn, platformIn } from './server.js';

/** The engine, platform and version that a package was built for. */
export interface Identity extends Pick<PackageSummary, 'engine' | 'config' | 'version' | 'commits'> {
  platform: Platform | null;
}

/** Takes each fact from the package's content where it can, and from its name only otherwise. */
export function identify(opened: OpenedPackage, metadata: Metadata): Identity {
  const { layout, names, view } = opened;
  const { server, versionFile, baseRelease, wheels, packs } = metadata;
  const engine = engineOf(opened, metadata);
  const containerNames = view.mounts.map(({ path }) => /-\w+\.\w+$/.exec(path)?.[0]);
  if (layout.kind !== 'release') {
    const pack = layout.kind === 'content-pack' ? packs[0] : undefined;
    const platform = platformIn(pack?.platform, ...containerNames) ?? null;
    return { engine, platform, config: null, version: pack?.version ?? null, commits: {} };
  }

  const binary = activeBinary(server, names);
  const launcherPlatform = server.launcher && (server.launcher.path.endsWith('.sh') ? 'Linux' : 'Windows');
  const wheelVersions = [...new Set(wheels.map(({ version }) => version))];
  const stamped = /^carla-(\d[^-]*)-/i.exec(baseRelease ?? '')?.[1];
  // A UE5 package has no other record of its version.
  const guessed =
    layout.line?.hasTopFolder !== false && wheelVersions.length === 1 ? wheelVersions[0] : undefined;
  return {
    engine,
    platform:
      binary?.platform ?? launcherPlatform ?? platformIn(layout.level, ...containerNames, ...names) ?? null,
    config: binary?.config ?? configIn(names) ?? null,
    version: versionFile?.version ?? stamped ?? versionIn(names) ?? guessed ?? null,
    commits: versionFile?.commits ?? {},
  };
}

/** The version in a name such as `Carla-0.10.0-Linux-Shipping` or `CARLA_Shipping_0.9.16.tar.gz`. */
export function versionIn(names: readonly string[]): string | undefined {
  return names
    .map((name) => /^carla[-_](?:[a-z]+_)?(\d+(?:\.\d+)+)/i.exec(nameOf(name))?.[1])
    .find((version) => version !== undefined);
}

function engineOf({ layout, names, view }: OpenedPackage, { versionFile }: Metadata): Identity['engine'] {
  if (layout.line !== undefined) return layout.line.id;
  if (layout.kind === 'release') {
    if (names.some(readUe5Name)) return 'ue5';
    if (versionFile === undefined || versionFile.isEmpty) return null;
    return versionFile.blank.length + Object.keys(versionFile.commits).length > 0 ? 'ue5' : 'ue4';
  }
  for (const { format, version } of view.mounts.flatMap((mount) => containerOf(mount) ?? [])) {
    // UE4 and UE5 both write .pak version 11, so that version does not tell the engine.
    if (format === 'iostore' || version !== 11) return version < (format === 'pak' ? 11 : 4) ? 'ue4' : 'ue5';
  }
  return null;
}
