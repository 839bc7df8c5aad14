import { PackagingError } from '@carla/report';
import { folderOf } from '../../io/paths.js';
import type { FileView } from '../../view/file-view.js';
import type { PackageFile } from '../../view/package-file.js';
import { catalogues, type CatalogueEntry } from '../contents/catalogues.js';
import type { PackageFacts } from '../facts.js';
import { indexAssets, keyOf, NEVER_A_FILE, type Supply } from './supply.js';

/** An asset that a definition, a catalogue or the caller names. */
export interface DeclaredAsset extends CatalogueEntry {
  packagePath: string;
  /** The catalogue that names it, if one does. */
  catalogue?: string;
  /** Where the asset was found. `unknown` means that it may be in a base package that was not given. */
  place: 'own' | 'base' | 'nowhere' | 'unknown';
  /** Its header, if the package itself holds it. */
  file: PackageFile | undefined;
}

export interface Declarations {
  assets: DeclaredAsset[];
  /** Catalogues that could not be read. */
  unread: { file: PackageFile; error: PackagingError }[];
}

/** Finds the props and other actors that a package declares, each once. */
export async function findDeclared(
  view: FileView,
  facts: PackageFacts,
  expectedProps: readonly string[],
  { own, inherited, pack }: Supply,
): Promise<Declarations> {
  const props = [
    ...expectedProps,
    ...facts.definitions.flatMap(({ props }) => props.map(({ path }) => path)),
  ];
  const entries: Pick<DeclaredAsset, 'kind' | 'path' | 'catalogue'>[] = props.map((path) => ({
    kind: 'prop',
    path,
  }));
  const unread: Declarations['unread'] = [];
  const inPacks = facts.packs.flatMap(({ path }) =>
    facts.loose.filter((file) => file.path.startsWith(`${folderOf(path)}Content/`)),
  );
  const read = [...(await view.digest(catalogues, inPacks))].sort(([a], [b]) => (a.path < b.path ? -1 : 1));
  for (const [file, listed] of read) {
    if (listed instanceof PackagingError) unread.push({ file, error: listed });
    else for (const entry of listed) entries.push({ ...entry, catalogue: file.path });
  }

  const wanted = entries
    .map((entry) => ({ ...entry, packagePath: packageOf(entry.path) }))
    .filter(({ packagePath }) => !NEVER_A_FILE.test(packagePath));
  if (wanted.length === 0) return { assets: [], unread };
  const keys = new Set(wanted.map(({ packagePath }) => keyOf(packagePath)));
  const inOwn = indexAssets(own, pack, (key) => keys.has(key));
  const inBase = indexAssets(inherited, undefined, (key) => keys.has(key));
  const mayBeInUnseenBase = ({ path, packagePath }: (typeof wanted)[number]): boolean =>
    pack !== undefined &&
    inherited.length === 0 &&
    !expectedProps.includes(path) &&
    !packagePath.toLowerCase().startsWith(`/${pack.toLowerCase()}/`);

  const assets = new Map<string, DeclaredAsset>();
  for (const entry of wanted) {
    const key = keyOf(entry.packagePath);
    const file = inOwn.get(key);
    const elsewhere = mayBeInUnseenBase(entry) ? 'unknown' : 'nowhere';
    const place = file !== undefined ? 'own' : inBase.has(key) ? 'base' : elsewhere;
    if (!assets.has(entry.kind + key)) assets.set(entry.kind + key, { ...entry, place, file });
  }
  return { assets: [...assets.values()], unread };
}

/** `/Game/X` of `/Game/X.X_C`, also in the form that the editor copies: `Blueprint'/Game/X.X'`. */
export function packageOf(objectPath: string): string {
  const path = /'(.*)'/.exec(objectPath)?.[1] ?? objectPath;
  return path.trim().replace(/\.[^./]*$/, '');
}
