import { HOST_PLATFORM } from '@carla/host';
import { withoutArchiveEnding } from '@carla/kit';
import type { LeftoverKind } from '@carla/report';
import { ENGINE_LINES, PLATFORMS, readUe5Name, type EngineId, type Platform } from '@carla/rules';
import { stemBeforeAside } from '../artifacts/set-aside.js';

/** A file or real folder in one of the places where builds write. */
export interface Entry {
  name: string;
  /** The names in it; undefined for a file. */
  children: readonly string[] | undefined;
}

/** What a piece of output is. The pieces of one `build` are kept or removed together. */
export interface Recognised {
  kind: LeftoverKind;
  /** `--keep` counts within a series: the releases, or one asset package. */
  series: string;
  build: string;
}

const OUR_PARTIAL = /^\.archive-[0-9a-f]+\.partial$|^\..+\.partial-\w{6}$/;
const RECORD = /\.(?:receipt\.json|sha256)$/;
const UE4_SCRATCH = /_TaggedMaterials(_totar)?$/;
const UE4_RELEASE = /^CARLA_(?:Shipping_)?(.+)/;
// The tag is a version or a short commit. Eight digits are rather a date in a person's own name.
const UE4_TAGGED = /^(.+?)_(?:\d+\.\d+\.\d+|(?!\d{8}(?![\da-f]))[\da-f]{7,})(?:[-_].*)?$/;
// As `git describe` gives it.
const BARE_TAG = /^(?:\d+(?:\.\d+){2,}(?:-\d+-g[\da-f]+)?|(?!\d{8}$)[\da-f]{7,})(?:-dirty)?$/;

/** Whether a name is one of the random ones that we write a file under until it is complete. */
export function isOurPartial(name: string): boolean {
  return OUR_PARTIAL.test(name);
}

/** What the name of an entry in a package folder suggests. Whether a build really wrote it is for `whyLeftAlone` to say. */
export function recognise(
  engine: EngineId,
  { name, children }: Entry,
  siblings: ReadonlySet<string>,
  platform: Platform = HOST_PLATFORM,
): Recognised | undefined {
  if (isOurPartial(name) || (children && UE4_SCRATCH.test(name)))
    return { kind: 'partial', series: '', build: name };
  // An archive that was set aside may be the only good one, so `--keep` counts it with the build that replaced it.
  const stem = children ? name : stemBeforeAside(withoutArchiveEnding(name.replace(RECORD, '')));
  if (engine === 'ue4' && platform === 'Windows') {
    const isStaged = children?.includes(ENGINE_LINES.ue4.levels.Windows) ?? false;
    const isTag =
      !UE4_RELEASE.test(stem) &&
      (BARE_TAG.test(stem) ||
        [`CARLA_${stem}.zip`, `${stem}.receipt.json`].some((each) => isStaged && siblings.has(each)));
    // Package.bat stages a release under its bare tag. The same tree under another name is someone's copy.
    if (isStaged) return isTag ? { kind: 'staged', series: 'CARLA', build: stem } : undefined;
    if (isTag && RECORD.test(name)) return { kind: 'record', series: 'CARLA', build: stem };
  }
  const release = UE4_RELEASE.exec(stem)?.[1];
  // A branch can give any tag. Our receipt, or CARLA's staged tree, then vouches for the name.
  const witnesses = [
    `${stem}.receipt.json`,
    `${stem}${PLATFORMS[platform].archiveEnding}.receipt.json`,
    ...(release === undefined ? [] : [`CARLA_Shipping_${release}`]),
  ];
  const isUe5Name = readUe5Name(stem)?.isExact === true;
  const isPackageName = engine === 'ue4' ? UE4_TAGGED.test(stem) : isUe5Name;
  if (!isPackageName && !witnesses.some((witness) => siblings.has(witness))) return undefined;
  const isRelease = release !== undefined || isUe5Name;
  const known = {
    series: isRelease ? 'CARLA' : (UE4_TAGGED.exec(stem)?.[1] ?? stem.replace(/_[^_]*$/, '')),
    build: release ?? stem,
  };
  if (children) return isStagedTree(engine, children) ? { ...known, kind: 'staged' } : undefined;
  if (RECORD.test(name)) return { ...known, kind: 'record' };
  // UE4 appends to a plain .tar and compresses it last, so one that is left is unfinished.
  if (name.endsWith('.tar')) return { ...known, kind: 'partial' };
  return stem === name ? undefined : { ...known, kind: 'archive' };
}

function isStagedTree(engine: EngineId, children: readonly string[]): boolean {
  const { project, levels } = ENGINE_LINES[engine];
  const staged = [project, 'Engine', 'VERSION', ...Object.values(levels)];
  return children.length === 0 || children.some((child) => staged.includes(child));
}
