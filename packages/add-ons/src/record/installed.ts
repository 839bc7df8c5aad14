import type { InstalledAddOn } from '@carla/report';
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

export function readInstalled(root: string): Installed {
  return withPacks(readRecord(root), readPacks(root));
}

/** CARLA's tool and its users add and delete packs without telling us, so their manifests overrule the record. */
function withPacks(record: InstallRecord, packs: InstalledPack[]): Installed {
  const recordedPacks = record.addons.filter(({ kind }) => kind === 'content-pack');
  const files = new Map(
    record.files.map(({ path, layers }) => [path, layers.filter((layer) => !isOfAny(layer, recordedPacks))]),
  );
  const addons: AddOn[] = record.addons.filter(({ kind }) => kind !== 'content-pack');
  for (const { name, version, maps, hashes, folders } of packs) {
    const { archive = null, folders: made = [] } = findAddOn(recordedPacks, name) ?? {};
    addons.push({ name, kind: 'content-pack', version, maps, archive, folders: union(made, folders) });
    for (const [path, sha256] of hashes)
      files.set(path, [...(files.get(path) ?? []), { owners: [name], sha256, savedAs: null }]);
  }
  return { addons, files, packs };
}

/** What has to be stored; undefined when nothing has. */
export function toRecord({ addons, files }: Omit<Installed, 'packs'>): InstallRecord | undefined {
  const packs = addons.filter(({ kind }) => kind === 'content-pack');
  const isWorthKeeping = (layer: RecordedLayer): boolean =>
    layer.savedAs !== null || (layer.owners.length > 0 && !isOfAny(layer, packs));
  const record: InstallRecord = {
    formatVersion: FORMAT_VERSION,
    addons: addons.flatMap(({ archive, ...addOn }) => (archive === null ? [] : [{ ...addOn, archive }])),
    files: [...files].flatMap(([path, layers]) => (layers.some(isWorthKeeping) ? [{ path, layers }] : [])),
  };
  return record.addons.length + record.files.length > 0 ? record : undefined;
}

/** Unreal's names know no letter case. */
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
