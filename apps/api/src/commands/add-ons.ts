import type { ReadOptions } from '@carla/pak-inspector';
import type { AddOnsReport, ImportReport, RemoveReport } from '@carla/report';
import { absolute, command, pathOrUrl, type CommandOptions } from '../context.js';
import { withDecoder } from '../decoder.js';

/** Options of {@link removeAddOn}. */
export interface RemoveOptions extends CommandOptions, ReadOptions {
  /** Make the checks and say what would change, but change nothing. */
  dryRun?: boolean;
}

/** Options of {@link importPackage}. */
export interface ImportOptions extends RemoveOptions {
  /** Also replace files that are newer in the release, and an installed version of the same add-on. */
  force?: boolean;
}

/** Installs asset packages or content packs into an extracted release, all or none. This is the `import` command. */
export function importPackage(
  archive: string | readonly string[],
  release: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return command(options, async () => {
    const { importAddOns } = await import('@carla/add-ons');
    const [archives, folder] = [
      [archive].flat().map((path) => pathOrUrl(path, options)),
      absolute(release, options),
    ];
    return withDecoder(options, (decoder) => importAddOns(archives, folder, { ...options, decoder }));
  });
}

/** Lists what is installed in a release. This is the `addons` command. */
export function listAddOns(
  release: string,
  options: CommandOptions & Pick<ReadOptions, 'followLinks'> = {},
): Promise<AddOnsReport> {
  return command(options, async () =>
    (await import('@carla/add-ons')).listAddOns(absolute(release, options), options),
  );
}

/** Takes an add-on out of a release, and puts back what it replaced. This is the `remove` command. */
export function removeAddOn(
  name: string,
  release: string,
  options: RemoveOptions = {},
): Promise<RemoveReport> {
  return command(options, async () => {
    const [library, folder] = [await import('@carla/add-ons'), absolute(release, options)];
    return withDecoder(options, (decoder) => library.removeAddOn(name, folder, { ...options, decoder }));
  });
}
