import type { Depth, Finding, TaskOptions } from '@carla/report';
import { gatherImports, type ImportFacts } from '../view/imports.js';
import { verifyMounts, type MountVerification } from '../view/verify.js';
import { comparePackFiles, type PackFiles } from './content-pack.js';
import { gatherFacts, type PackageFacts } from './facts.js';
import type { OpenedPackage } from './open.js';
import type { ContentPack } from './pack-manifest.js';
import { compareWithReceipt, recordedScope, type ReceiptFacts } from './receipt.js';
import { compareWithStagedCopy, type StagedComparison } from './staged-copy.js';

/** What the caller knows about a package from outside it. */
export interface Expectations {
  /** Maps that must be cooked: names, or package paths such as `/Game/Carla/Maps/Town01`. */
  expectMaps?: readonly string[];
  /** Props that must be cooked: object paths, as in a `*.Package.json`. */
  expectProps?: readonly string[];
  /** Post-process profiles that must be staged: file names such as `Default.json`. */
  expectProfiles?: readonly string[];
  /** The UE5 `StagedBuilds/<name>` folder. Files that it lacks are leftovers. */
  stagedCopy?: string;
  /** Whether the server can list and switch to nested maps, as its checkout shows. Default: from CARLA 1.0 on. */
  switchesMaps?: boolean;
  /** False passes over a receipt that lies beside the package. */
  receipt?: boolean;
}

/** All that is read for an inspection. Judging it reads nothing more. */
export interface Evidence {
  depth: Depth;
  isLoneContainer: boolean;
  storeFindings: Finding[];
  facts: PackageFacts;
  base: PackageFacts | undefined;
  verifications: MountVerification[];
  /** Of the base's containers, at quick depth. */
  baseVerifications: MountVerification[];
  imports: ImportFacts | undefined;
  packFiles: [ContentPack, PackFiles][];
  staged: StagedComparison | undefined;
  receipt: ReceiptFacts | undefined;
}

export async function gatherEvidence(
  opened: OpenedPackage,
  base: OpenedPackage | undefined,
  depth: Depth,
  options: Expectations & TaskOptions,
): Promise<Evidence> {
  const { view, isLoneContainer } = opened;
  const { expectMaps = [], stagedCopy } = options;
  const hasReceipt = options.receipt !== false && (opened.layout.kind ?? 'container') !== 'container';
  const receipt = hasReceipt ? await compareWithReceipt(opened, depth, options) : undefined;
  const facts = await gatherFacts(opened, [...expectMaps, ...recordedScope(receipt)], options);
  const verifications = await verifyMounts(view, depth, options);
  const packFiles: Evidence['packFiles'] = [];
  for (const pack of facts.packs) packFiles.push([pack, await comparePackFiles(view, pack, depth, options)]);

  const hasImports = base !== undefined || view.mounts.length > 0;
  return {
    depth,
    isLoneContainer,
    storeFindings: view.store.findings,
    facts,
    base: base && (await gatherFacts(base, [], options)),
    verifications,
    baseVerifications: base === undefined ? [] : await verifyMounts(base.view, 'quick', options),
    imports: hasImports
      ? await gatherImports(view, base?.view, depth !== 'quick' || base !== undefined)
      : undefined,
    packFiles,
    staged: stagedCopy === undefined ? undefined : await compareWithStagedCopy(opened, stagedCopy, options),
    receipt,
  };
}
