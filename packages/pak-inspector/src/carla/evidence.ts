import { PackagingError, type Depth, type Finding, type TaskOptions } from '@carla/report';
import { checkUnfinishedImport } from '@carla/rules';
import { allOf } from '../io/jobs.js';
import type { UnfollowedLink } from '../storage/store.js';
import type { HashThreads } from '../unreal/hash-threads.js';
import { sizeOf } from '../view/sizes.js';
import type { FileView } from '../view/file-view.js';
import { whyUnlisted } from '../view/mount.js';
import { isPacked, type PackageFile } from '../view/package-file.js';
import { startHashThreads, verifyMounts, type MountVerification } from '../view/verify.js';
import { bootSettings, findBootSettings, type BootSettings } from './boot.js';
import { compareWithChecksums, type ChecksumFacts } from './checksum.js';
import { comparePackFiles, type PackFiles } from './content-pack.js';
import { isAssetHalf, type ClassicAssets } from './contents/asset-faults.js';
import { serverBinaries, symbolFiles, type BinaryFacts } from './contents/binary.js';
import { readClassicAssets } from './contents/classic-assets.js';
import { carlaOf, readMapFiles, type ReadMap } from './contents/map-files.js';
import { readMaterials, type MaterialFacts } from './contents/materials.js';
import { findPointers, mayBePointer } from './contents/pointers.js';
import { expectPropCatalogues, readProps } from './contents/props.js';
import { hasRos2, moduleSwitches } from './contents/ros2.js';
import { prepareDependencies, type Dependencies, type ReadDependencies } from './dependencies/gather.js';
import type { Expectations } from './expectations.js';
import { filesInUse, gatherFacts, type PackageFacts } from './facts.js';
import { expectFileStarts, filesToVerify, findFileFaults, type FileFaults } from './file-faults.js';
import { listFirstLevels } from './layout.js';
import { loadsLooseAssets } from './maps.js';
import type { OpenedPackage } from './open.js';
import type { ContentPack } from './pack-manifest.js';
import {
  compareWithReceipt,
  ownReceipt,
  recordedRos2,
  type ReceiptFacts,
  type ReceiptFile,
} from './receipt.js';
import { activeBinary } from './server.js';
import type { SideFile } from './side-files.js';
import { compareWithStagedCopy, type StagedComparison } from './staged-copy.js';

/** The packages that an add-on will be installed with. */
export interface Surroundings {
  base: OpenedPackage;
  /** Other add-ons that go in with it. */
  beside?: readonly OpenedPackage[];
  /** Folders of the base that are about to be removed, each with a trailing slash. */
  without?: readonly string[];
}

/** The options that decide how much of a package is read. */
export interface Reading extends Expectations, TaskOptions {
  depth: Depth;
  /**
   * Whether the package is being imported. All of a pack's files are then hashed and its missing imports are named, at
   * any depth.
   */
  isImport?: boolean;
  checksumFile?: SideFile;
  receiptFile?: ReceiptFile;
}

/** All that is read for an inspection. Judging it reads nothing more. */
export interface Evidence {
  depth: Depth;
  isLoneContainer: boolean;
  /** Faults of the archive or folder itself. */
  storeFindings: Finding[];
  /** The symbolic links that were not followed, in the package and in the packages around it. */
  unfollowed: UnfollowedLink[];
  facts: PackageFacts;
  /** In bytes, with what containers hold decoded. */
  size: number;
  base: PackageFacts | undefined;
  /** The containers of its surroundings that could not be listed. They may hold files that it conflicts with. */
  unlistedAround: { path: string; error: PackagingError }[];
  verifications: MountVerification[];
  assets: ClassicAssets;
  materials: MaterialFacts | undefined;
  maps: ReadMap[];
  /** Git LFS pointers, except asset files and map data, whose own checks report them. */
  pointers: string[];
  fileFaults: FileFaults;
  boot: BootSettings | PackagingError | undefined;
  binary: BinaryFacts | PackagingError | undefined;
  ros2: boolean | null;
  /** Null when they could not be read. */
  props: string[] | null;
  dependencies: Dependencies;
  packFiles: [ContentPack, PackFiles][];
  staged: StagedComparison | undefined;
  receipt: ReceiptFacts | undefined;
  checksum: ChecksumFacts | undefined;
}

export function gatherEvidence(
  opened: OpenedPackage,
  around: Surroundings | undefined,
  reading: Reading,
): Promise<Evidence> {
  const threads = startHashThreads(opened.view, reading.depth);
  return gatherWith(threads, opened, around, reading).finally(() => threads.close());
}

async function gatherWith(
  threads: HashThreads,
  opened: OpenedPackage,
  around: Surroundings | undefined,
  reading: Reading,
): Promise<Evidence> {
  const { view, layout, isLoneContainer } = opened;
  const { depth, expectMaps = [], stagedCopy, checksumFile, receiptFile } = reading;
  const isPackage = (layout.kind ?? 'container') !== 'container';
  const packDepth = reading.isImport ? 'full' : depth;
  const mayReread = depth !== 'quick';
  const receipt =
    isPackage && receiptFile ? await compareWithReceipt(opened, receiptFile, depth, reading) : undefined;

  const { loose, files } = filesInUse(opened);
  const pointers = new Set(isPackage ? await findPointers(view, loose, false) : []);
  const assets = await readClassicAssets(opened, files, pointers, mayReread);

  const others = around === undefined ? [] : [...(around.beside ?? []), around.base];
  const stays = (path: string): boolean => !around?.without?.some((folder) => path.startsWith(folder));
  const inherited = others.flatMap((other) => filesInUse(other).files.filter(({ path }) => stays(path)));
  const facts = await gatherFacts(opened, [...expectMaps, ...(ownReceipt(receipt)?.scope ?? [])], reading, {
    unloadable: new Set(assets.faults.flatMap(({ file, status }) => (status === 'fail' ? file : []))),
    inherited: layout.kind === 'asset-package' || layout.kind === 'content-pack' ? inherited : [],
  });
  const base = around && (await gatherFacts(around.base, [], reading));
  const isRelease = facts.kind === 'release';
  const otherViews = others.map((other) => other.view);

  const copied = isPackage ? facts.files.filter((file) => isPacked(file) && mayBePointer(file)) : [];
  const toVerify = filesToVerify(facts);
  const checkContainers = async (): Promise<[ReadDependencies, MountVerification[]]> => {
    if (mayReread) {
      expectFileStarts(toVerify);
      expectPackedFiles(view, facts, copied);
    }
    const expectedProps = reading.expectProps ?? [];
    const sources = { opened, facts, assets, expectedProps, others: otherViews, inherited, stays };
    return [await prepareDependencies(sources), await verifyMounts(view, depth, reading, threads)];
  };
  const readMaps = async (): Promise<ReadMap[]> => {
    for (const file of await findPointers(view, copied, mayReread)) pointers.add(file);
    return readMapFiles(facts.playableMaps, [view, ...otherViews], carlaOf(base ?? facts), mayReread);
  };
  const checking = checkContainers();
  // An archive is read in order. Elsewhere the decoder's thread can start while the containers are checked.
  const isInOrder = [view, ...otherViews].some(({ store }) => store.kind === 'archive');
  const readingMaps = isInOrder ? checking.then(readMaps) : readMaps();
  await allOf([checking, readingMaps]);
  const [[readDependencies, verifications], maps] = await Promise.all([checking, readingMaps]);
  const mapFiles = new Set(maps.flatMap(({ roads, navigation, traffic }) => [roads, navigation, traffic]));
  const packFiles: Evidence['packFiles'] = [];
  for (const pack of facts.packs)
    packFiles.push([pack, await comparePackFiles(view, facts.loose, pack, packDepth, reading)]);

  return {
    depth,
    isLoneContainer,
    unfollowed: [view, ...otherViews].flatMap(({ store }) => store.unfollowed),
    storeFindings: [
      ...view.store.findings,
      ...otherViews.flatMap(({ store }) => store.findings.filter(({ skipped }) => skipped === 'unproven')),
      ...checkUnfinishedImport(layout, listFirstLevels(view.store)),
    ],
    facts,
    size: sizeOf(opened),
    base,
    unlistedAround: otherViews
      .flatMap(({ mounts }) => mounts)
      .flatMap((mount) => {
        const error = whyUnlisted(mount);
        return error !== undefined && stays(mount.path) ? { path: mount.path, error } : [];
      }),
    verifications,
    assets,
    materials: around && (await readMaterials(view, assets)),
    maps,
    pointers: [...pointers]
      .filter(
        (file) =>
          !mapFiles.has(file) && (isPacked(file) || !loadsLooseAssets(opened) || !isAssetHalf(file.path)),
      )
      .map(({ path }) => path)
      .sort(),
    fileFaults: await findFileFaults(view, toVerify, mayReread),
    boot: isRelease ? await findBootSettings(opened, mayReread) : undefined,
    ...(isRelease ? await readServer(opened, facts, receipt, reading) : { binary: undefined, ros2: null }),
    props: await readProps(opened, facts, mayReread),
    dependencies: await readDependencies(mayReread || reading.isImport === true),
    packFiles,
    staged: stagedCopy === undefined ? undefined : await compareWithStagedCopy(opened, stagedCopy, reading),
    receipt,
    checksum: checksumFile && (await compareWithChecksums(opened, checksumFile, depth, reading)),
  };
}

/** Has an archive keep what is read from its containers as they are verified: the small files first, as room is limited. */
export function expectPackedFiles(view: FileView, facts: PackageFacts, small: readonly PackageFile[]): void {
  const own = new Set(
    facts.playableMaps.flatMap(({ roads, navigation, traffic }) => [roads, navigation, traffic]),
  );
  view.expect(small);
  expectPropCatalogues(view, facts);
  view.expect(facts.files.filter(({ path, size }) => bootSettings.wants(path, size)));
  view.expect(facts.files.filter((file) => own.has(file)));
}

/** A release's server binary, and whether it has ROS 2. */
export async function readServer(
  { view }: OpenedPackage,
  facts: PackageFacts,
  receipt: ReceiptFacts | undefined,
  { expectRos2 }: Expectations,
): Promise<Pick<Evidence, 'binary' | 'ros2'>> {
  const file = activeBinary(facts.server, facts.names)?.file;
  const binary = file && (await view.digest(serverBinaries, [file])).get(file);
  const besideIt =
    expectRos2 && file ? facts.loose.filter(({ path }) => path.startsWith(`${file.path}.`)) : [];
  const symbols = [...(await view.digest(symbolFiles, besideIt)).values()];
  const [requested] = (await view.digest(moduleSwitches, facts.loose)).values();
  const ros2 = hasRos2(facts, {
    binary,
    symbols: symbols.includes(true) || (symbols.includes(false) ? false : undefined),
    recorded: recordedRos2(receipt),
    requested: requested instanceof PackagingError ? undefined : requested,
  });
  return { binary, ros2 };
}
