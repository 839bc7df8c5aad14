import { withTypedErrors } from '@carla/report';
import { gatherFacts } from './facts.js';
import { withPackage, type ReadOptions } from './open.js';

/** The package paths of a release's maps, installed add-ons' included. It reads no content. */
export function describeRelease(
  folder: string,
  options: ReadOptions,
): Promise<{ isComplete: boolean; cookedMaps: string[]; playableMaps: string[] }> {
  return withTypedErrors(options.signal, () =>
    withPackage(folder, options, async (opened) => {
      const { isComplete, cookedMaps, playableMaps } = await gatherFacts(opened, [], options);
      return { isComplete, cookedMaps, playableMaps: playableMaps.map(({ path }) => path) };
    }),
  );
}
