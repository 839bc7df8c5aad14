import { about, fail, option, pass, type Finding, type PackageSummary } from '@carla/report';
import type { EngineLine } from '@carla/rules';
import { findAddOn, type AddOn } from '../record/installed.js';

/** An add-on as the conflict check sees it. */
export type Claim = Pick<AddOn, 'name' | 'kind' | 'version' | 'maps'>;

/** Refuses an archive that is not the kind of add-on that this engine line takes. */
export function checkKind(kind: PackageSummary['kind'], line: EngineLine, archive: string): Finding[] {
  if (kind === line.addOn) return [];
  if (kind === 'asset-package') {
    const fix =
      'Give an extracted UE4 release. For CARLA 1.0, build a content pack ("carla-package help pack" shows how).';
    return [fail('import-target', 'This is a UE5 package, which cannot load UE4 assets', fix, archive)];
  }
  const wanted = line.addOn === 'asset-package' ? 'an asset package' : 'a content pack';
  const fix =
    kind === 'release'
      ? `Extract a release into a folder of its own. Import only ${wanted} into it.`
      : `A ${line.label} release takes ${wanted}.`;
  return [fail('import-files', `The archive is a ${kind.replace('-', ' ')}, not ${wanted}`, fix, archive)];
}

/**
 * `import-conflict`: a client loads a map by its name alone, so only one add-on may bring it.
 *
 * @param baseMaps the names of the release's own maps. An asset package may update such a map. A content pack may
 *   not, because the server would always load the release's.
 */
export function checkConflicts(
  arriving: readonly Claim[],
  installed: readonly Claim[],
  baseMaps: readonly string[],
): Finding[] {
  const staying = installed.filter(({ name }) => !findAddOn(arriving, name));
  const holds = (maps: readonly string[], map: string): boolean =>
    maps.some((other) => other.toLowerCase() === map.toLowerCase());
  const conflicts = arriving.flatMap(({ name, kind, maps }, index) => {
    const earlier = arriving.slice(0, index);
    if (findAddOn(earlier, name))
      return [
        about(name, fail('import-conflict', `Two of the archives are ${name}`, 'Give only one of them.')),
      ];
    return maps.flatMap((map) => {
      const conflict = (holder: string, fix: string): Finding[] => [
        about(map, fail('import-conflict', `${name} has the map ${map}, and so has ${holder}`, fix)),
      ];
      const [sibling, rival] = [earlier, staying].map((list) => list.find((other) => holds(other.maps, map)));
      if (sibling) return conflict(sibling.name, 'Import only one of them.');
      if (rival)
        return conflict(
          `the installed ${rival.name}`,
          `Remove ${rival.name} first ("carla-package help remove" shows how).`,
        );
      return kind === 'content-pack' && holds(baseMaps, map)
        ? conflict(
            'the release, whose own always wins',
            'Build the pack without that map, or rename the map.',
          )
        : [];
    });
  });
  return conflicts.length > 0 ? conflicts : [pass('import-conflict', 'No other add-on has the same map')];
}

/** Replacing a content pack removes all of its old files, so it needs `force`. */
export function refuseToReplace({ name, version }: Claim): Finding {
  const message = `The pack ${name}${version === null ? '' : ` ${version}`} is installed already, with other content`;
  return about(name, fail('import-conflict', message, `Replace it with ${option('force')}.`));
}
