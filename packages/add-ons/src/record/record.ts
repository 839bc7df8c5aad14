import { ADD_ON_ORIGINALS, ADD_ON_RECORD } from '@carla/rules';
import * as z from 'zod/mini';
import { FORMAT_VERSION, readStored, storedPath } from './format.js';

export const SAVED_FOLDER = ADD_ON_ORIGINALS;

const addOn = z.object({
  name: z.string(),
  packageName: z
    .optional(z.string())
    .check(z.describe('The name that its archive gives it, where another add-on had that name already.')),
  kind: z.enum(['asset-package', 'content-pack']),
  version: z.nullable(z.string()),
  maps: z.array(z.string()).check(z.describe('The names of its playable maps.')),
  props: z
    .optional(z.array(z.string()))
    .check(z.describe('The package paths of the props that it declares. Older records lack them.')),
  archive: z.string().check(z.describe('The file name that it was imported from.')),
  folders: z
    .array(storedPath)
    .check(
      z.describe('Folders that an import made. One goes, if empty, with the last add-on that lists it.'),
    ),
});

const layer = z.object({
  owners: z
    .array(z.string())
    .check(z.describe("The add-ons that ship this content. None: the release's own.")),
  sha256: z
    .nullable(z.string().check(z.regex(/^[0-9a-f]{64}$/)))
    .check(z.describe("Of the content as installed; null for the release's own.")),
  savedAs: z
    .nullable(z.string().check(z.regex(/^[\w-]+$/)))
    .check(z.describe(`Its name in ${SAVED_FOLDER}; null for the one that is in place.`)),
});

/** `.carla-package/installed.json` */
export const recordSchema = z
  .object({
    formatVersion: z.literal(FORMAT_VERSION),
    addons: z.array(addOn),
    files: z
      .array(
        z.object({
          path: storedPath,
          layers: z
            .array(layer)
            .check(z.describe('Each content that the file can go back to, the lowest first.')),
        }),
      )
      .check(
        z.describe(
          "The files that imports installed. Older records leave a content pack's files to its manifest.",
        ),
      ),
  })
  .check(z.meta({ title: `The add-ons installed in a CARLA release (${ADD_ON_RECORD})` }));

export type InstallRecord = z.infer<typeof recordSchema>;
export type RecordedAddOn = z.infer<typeof addOn>;
export type RecordedLayer = z.infer<typeof layer>;

/** @param file differs from the default for the record that an unfinished change has staged */
export function readRecord(root: string, file = ADD_ON_RECORD): InstallRecord {
  const fix = `Restore it from a backup. Or delete it: what is installed then stays for good.`;
  return (
    readStored(root, file, recordSchema, fix) ?? {
      formatVersion: FORMAT_VERSION,
      addons: [],
      files: [],
    }
  );
}
