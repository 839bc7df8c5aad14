import type { Checkout, ImportPackage } from '@carla/report';

/** The arguments of the `carla-package` command that carries on from an import. */
export function nextCommand({ engine }: Checkout, packages: readonly ImportPackage[]): string[] {
  const filled = packages.filter(({ maps, props }) => maps.length + props.length > 0);
  if (engine === 'ue4') return ['build', '--packages', filled.map(({ name }) => name).join(',')];
  // UE 5.8 cooks only the maps in its scope, and stages their roads only once DefaultGame.ini names the folders.
  const maps = filled.flatMap((found) => found.maps.map(({ packagePath }) => packagePath));
  if (maps.length > 0) return ['scope', '--fix', '--maps', maps.join(',')];
  const props = filled.flatMap((found) => found.props.flatMap(({ packagePath }) => ['--prop', packagePath]));
  return ['pack', filled[0]?.name ?? '', ...props];
}
