import { isContainerFile } from '@carla/kit';
import type { InstalledAddOn } from '@carla/report';
import { PACK_MANIFEST } from '@carla/rules';
import { readPacks, type InstalledPack } from '../release/packs.js';
import { FORMAT_VERSION } from './format.js';
import { readRecord, type InstallRecord, type RecordedAddOn, type RecordedLayer } from './record.js';

/** An add-on in a release. `archive` is null for a pack that something else installed. */
export type AddOn = Omit<RecordedAddOn, 'archive'> & { archive: string | null };

/** What a release holds beyond its own files. */
export interface Installed {
  addons: AddOn[];
  files: Map<string, RecordedLayer[]>;
  packs: InstalledPack[];
}

export function readInstalled(root: string, { followLinks }: { followLinks?: boolean } = {}): Installed {
  return withPacks(readRecord(root), readPacks(root, followLinks));
}

/** CARLA's tool and its users add and delete packs without telling us, so their manifests overrule the record. */
function withPacks(record: InstallRecord, packs: InstalledPack[]): Installed {
  const recordedPacks = record.addons.filter(({ kind }) => kind === 'content-pack');
  const files = new Map(
    record.files.map(({ path, layers }) => [path, layers.filter((layer) => !isOfAny(layer, recordedPacks))]),
  );
  const addons: AddOn[] = record.addons.filter(({ kind }) => kind !== 'content-pack');
  for (const pack of packs) {
    const { name, version, maps, folders } = pack;
    const { archive = null, folders: made = [] } = findAddOn(recordedPacks, name) ?? {};
    addons.push({ name, kind: 'content-pack', version, maps, archive, folders: union(made, folders) });
    for (const [path, sha256] of installedHashes(pack, record))
      files.set(path, [...(files.get(path) ?? []), { owners: [name], sha256, savedAs: null }]);
  }
  return { addons, files, packs };
}

/**
 * The SHA-256 that each of a pack's files was installed with. The record is trusted over the manifest, which a user can
 * edit. But if the manifest lists other containers, another tool has replaced the pack, and the record is out of date.
 */
function installedHashes({ folder, hashes }: InstalledPack, record: InstallRecord): Map<string, string> {
  const recorded = new Map(
    record.files.flatMap(({ path, layers }) => {
      const sha256 = path.startsWith(`${folder}/`) ? layers.at(-1)?.sha256 : undefined;
      return typeof sha256 === 'string' ? [[path, sha256] as const] : [];
    }),
  );
  const isReplaced = [...hashes].some(
    ([path, sha256]) => isContainerFile(path) && recorded.get(path) !== sha256,
  );
  return isReplaced || !recorded.has(`${folder}/${PACK_MANIFEST}`) ? hashes : recorded;
}

/** The record to store, or undefined when there is nothing to record. */
export function toRecord({ addons, files }: Omit<Installed, 'packs'>): InstallRecord | undefined {
  const foreign = addons.filter(({ archive }) => archive === null);
  const isWorthKeeping = (layer: RecordedLayer): boolean =>
    layer.savedAs !== null || (layer.owners.length > 0 && !isOfAny(layer, foreign));
  const record: InstallRecord = {
    formatVersion: FORMAT_VERSION,
    addons: addons.flatMap(({ archive, ...addOn }) => (archive === null ? [] : [{ ...addOn, archive }])),
    files: [...files].flatMap(([path, layers]) => (layers.some(isWorthKeeping) ? [{ path, layers }] : [])),
  };
  return record.addons.length + record.files.length > 0 ? record : undefined;
}

/** Finds an add-on by name. Letter case is ignored, as Unreal ignores it. */
export function findAddOn<Named extends { name: string }>(
  addons: readonly Named[],
  name: string,
): Named | undefined {
  return addons.find((addOn) => addOn.name.toLowerCase() === name.toLowerCase());
}

export function pathsOf({ files }: Installed, name: string): string[] {
  return [...files].flatMap(([path, layers]) =>
    layers.some(({ owners }) => owners.includes(name)) ? [path] : [],
  );
}

export function summarize({ name, kind, version, maps, archive }: AddOn): InstalledAddOn {
  return { name, kind, version, maps, archive };
}

export function union(...lists: (readonly string[])[]): string[] {
  return [...new Set(lists.flat())].sort();
}

function isOfAny({ owners }: RecordedLayer, addons: readonly { name: string }[]): boolean {
  return addons.some(({ name }) => owners.includes(name));
}
