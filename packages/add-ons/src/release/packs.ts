import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, leavesPackage, listFolder, safePath } from '@carla/kit';
import { parsePackManifest } from '@carla/pak-inspector/add-on';
import { isAddOnState, PACK_MANIFEST, PACKS_FOLDER } from '@carla/rules';

/** A content pack in a release, whoever put it there. Paths are relative to the release. */
export interface InstalledPack {
  name: string;
  version: string | null;
  maps: string[];
  folder: string;
  /** Why its manifest cannot be read. */
  fault: string | undefined;
  /** Its manifest lies behind a link that leaves the release, and was not read. */
  isUnfollowed?: boolean;
  /** The SHA-256 that each file was installed with, the manifest's own included. */
  hashes: Map<string, string>;
  /** Its folder and those inside. */
  folders: string[];
}

/** The packs that are installed. What CARLA's installer was still unpacking is not among them. */
export function readPacks(root: string, followLinks = false): InstalledPack[] {
  return listFolder(join(root, PACKS_FOLDER))
    .filter((name) => !isAddOnState(`${PACKS_FOLDER}/${name}`))
    .filter((name) => isFile(join(root, PACKS_FOLDER, name, PACK_MANIFEST)))
    .sort()
    .map((folderName) => {
      const folder = `${PACKS_FOLDER}/${folderName}`;
      if (!followLinks && leavesPackage(join(root, folder, PACK_MANIFEST), root)) {
        const unknown = { version: null, maps: [], fault: undefined, hashes: new Map<string, string>() };
        return { ...unknown, name: folderName, folder, folders: [folder], isUnfollowed: true };
      }
      const bytes = readFileSync(join(root, folder, PACK_MANIFEST));
      const {
        name,
        version = null,
        maps,
        fault,
        hashes,
      } = parsePackManifest(bytes, `${folder}/`, folderName);
      return {
        name,
        version,
        maps: maps.map((map) => map.name),
        folder,
        fault,
        hashes: new Map([
          ...[...hashes].filter(([path]) => safePath(path) === path),
          [`${folder}/${PACK_MANIFEST}`, createHash('sha256').update(bytes).digest('hex')],
        ]),
        folders: foldersIn(root, folder),
      };
    });
}

function foldersIn(root: string, folder: string): string[] {
  const inner = readdirSync(join(root, folder), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersIn(root, `${folder}/${name}`))];
}
