import { PackagingError } from '@carla/report';
import { counted } from '@carla/report/internal';
import { LFS_FIX } from '@carla/rules';
import { AssetError } from '@carla/unreal-assets';
import { nameOf } from '../../io/paths.js';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE, type CookedAsset } from '../cooked-assets.js';
import type { Digested } from './digest-files.js';

/** Why the server could not load an asset or, with `skip`, why that is not known. */
export interface AssetFault {
  file: PackageFile;
  status: 'fail' | 'skip';
  /** Follows the file's name. */
  problem: string;
  fix: string | undefined;
}

/** The loose assets that the server would load. */
export interface LooseAssets {
  sound: Map<PackageFile, CookedAsset>;
  faults: AssetFault[];
}

const IN_CONTENT = /^(?:CarlaUE4|CarlaUnreal|Engine)\/(?:(?!Saved\/).*\/)?Content\//i;
const EXPORTS_FILE = /\.uexp$/i;
const COPY_AGAIN =
  'Check for a full disk, then build or copy the package again. Both halves must come from one cook.';

/** Whether a loose file is half of an asset. */
export function isAssetHalf(path: string): boolean {
  return (ASSET_FILE.test(path) || EXPORTS_FILE.test(path)) && IN_CONTENT.test(path);
}

/** Holds each header against its `.uexp`, whose name may differ in letter case. */
export function judgeAssets(
  halves: readonly PackageFile[],
  headers: Digested<CookedAsset>,
  pointers: ReadonlySet<PackageFile>,
): LooseAssets {
  // Lower-case copies of every path would take tens of megabytes, so they are made only if a half is not found.
  const exportFiles = new Map<string, PackageFile>();
  for (const file of halves) if (EXPORTS_FILE.test(file.path)) exportFiles.set(file.path, file);
  let inAnyCase: Map<string, PackageFile> | undefined;
  const exportsOf = ({ path }: PackageFile): PackageFile | undefined => {
    const wanted = path.replace(ASSET_FILE, '.uexp');
    const found = exportFiles.get(wanted);
    if (found !== undefined) return found;
    inAnyCase ??= new Map([...exportFiles].map(([other, file]) => [other.toLowerCase(), file]));
    return inAnyCase.get(wanted.toLowerCase());
  };
  const orphans = new Set(exportFiles.values());
  const result: LooseAssets = { sound: new Map(), faults: [] };
  for (const file of halves) {
    const header = headers.get(file);
    if (header === undefined) continue;
    const exports = exportsOf(file);
    if (exports !== undefined) orphans.delete(exports);
    if (header instanceof PackagingError) {
      result.faults.push(unreadable(file, header));
      continue;
    }
    const fault = findFault(file, header, exports, pointers);
    if (fault === undefined) result.sound.set(file, header);
    else result.faults.push({ file, status: 'fail', problem: fault[0], fix: fault[1] });
  }
  for (const file of orphans)
    result.faults.push({ file, status: 'fail', problem: 'lacks its .uasset or .umap', fix: COPY_AGAIN });
  return result;
}

function unreadable(file: PackageFile, error: PackagingError): AssetFault {
  const problem = error instanceof AssetError ? error.predicate : `cannot be read: ${error.message}`;
  if (error.code !== 'damaged') return { file, status: 'skip', problem, fix: undefined };
  const isPointer = error instanceof AssetError && error.fault === 'lfs-pointer';
  return { file, status: 'fail', problem, fix: isPointer ? LFS_FIX : COPY_AGAIN };
}

function findFault(
  file: PackageFile,
  { cooked, headerSize, exportsSize }: CookedAsset,
  exports: PackageFile | undefined,
  pointers: ReadonlySet<PackageFile>,
): [problem: string, fix: string] | undefined {
  if (!cooked) {
    return [
      "is the editor's file and not cooked, so the server cannot load it",
      'Take it out, and cook it into a release or an add-on.',
    ];
  }
  // Without the event-driven loader, a cook leaves the exports in the same file.
  if (exports === undefined)
    return file.size >= headerSize + exportsSize ? undefined : ['lacks its .uexp', COPY_AGAIN];
  if (pointers.has(exports)) return [`has a Git LFS pointer for its ${nameOf(exports.path)}`, LFS_FIX];
  if (exports.size === exportsSize) return undefined;
  return [
    `needs a .uexp of ${counted(exportsSize, 'byte')}, and has one of ${counted(exports.size, 'byte')}`,
    COPY_AGAIN,
  ];
}
