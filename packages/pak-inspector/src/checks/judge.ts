import type { Finding } from '@carla/report';
import type { Evidence } from '../carla/evidence.js';
import type { Expectations } from '../carla/expectations.js';
import { checkAssets } from './assets.js';
import { checkBase, checkInstalledPacks, type BaseIds } from './base.js';
import { checkBootFiles, checkLibraries } from './boot.js';
import { checkChecksum } from './checksum.js';
import { checkContainerSet, checkIntegrity, checkTimes, checkUnlistedAround } from './containers.js';
import { checkContentPack } from './content-pack.js';
import { checkDefinitions, checkHasAssets, checkPostProcess, checkProjectStore } from './content.js';
import { checkCatalogues, checkProps } from './declared.js';
import { checkExpectations } from './expectations.js';
import { withFileFaults } from './file-faults.js';
import { checkImports } from './imports.js';
import { checkLeftovers } from './leftovers.js';
import { withUnfollowedLinks } from './links.js';
import { checkNavigation, checkRoads, checkTraffic, checkUnusedFiles } from './map-data.js';
import { checkMaps, checkOpenDriveHost } from './maps.js';
import { withNeeds } from './needs.js';
import { checkReceipt } from './receipt.js';
import { checkBinary, checkLauncher, checkReleaseSize } from './server.js';
import { checkSubLevels } from './sub-levels.js';
import { checkVersionFile, checkWheels } from './versions.js';

/** Runs the checks that apply to this kind of package, in the order in which they are reported. */
export function judgePackage(evidence: Evidence, expectations: Expectations, ids?: BaseIds): Finding[] {
  const { facts, base, dependencies, receipt, checksum } = evidence;
  const { expectProfiles = [] } = expectations;
  const isRelease = facts.kind === 'release';
  const isPackage = facts.kind !== 'container';
  const role = base !== undefined ? 'with-base' : isPackage && !isRelease ? 'add-on' : 'whole';
  const findings = [
    evidence.storeFindings,
    checksum !== undefined && checkChecksum(checksum),
    isRelease && [
      ...checkReleaseSize(facts),
      ...checkLauncher(facts),
      ...checkBinary(facts, evidence.binary),
      ...checkLibraries(facts, evidence.binary),
      ...checkVersionFile(facts),
      ...checkWheels(facts),
    ],
    judgeContainers(evidence),
    checkDefinitions(facts),
    checkHasAssets(facts),
    isPackage && checkAssets(evidence.assets),
    (isPackage || facts.requestedMaps.length > 0) && checkMaps(facts),
    isRelease && checkBootFiles(facts, evidence.boot),
    checkSubLevels(dependencies, role),
    checkProps(dependencies),
    isPackage && [checkRoads, checkNavigation, checkTraffic].flatMap((check) => check(facts, evidence.maps)),
    isPackage && checkUnusedFiles(evidence.maps),
    isRelease && [
      ...checkOpenDriveHost(facts),
      ...checkPostProcess(facts, expectProfiles),
      ...checkProjectStore(facts),
    ],
    isPackage && facts.kind !== 'content-pack' && checkLeftovers(facts, evidence.staged),
    evidence.packFiles.flatMap(([pack, files]) => checkContentPack(pack, files, facts.containers)),
    checkCatalogues(dependencies),
    isRelease && checkInstalledPacks(facts),
    checkUnlistedAround(evidence.unlistedAround),
    base !== undefined && checkBase(facts, base, evidence.materials, ids),
    dependencies.imports !== undefined && checkImports(dependencies.imports, role),
    checkExpectations(evidence, expectations),
  ].flatMap((some) => (some === false ? [] : some));
  const judged = withNeeds(withFileFaults(findings, evidence.pointers, evidence.fileFaults), evidence);
  const madeAgain = new Set(judged.filter(({ status }) => status !== 'skip').map(({ id }) => id));
  const recorded = receipt === undefined ? [] : checkReceipt(receipt, evidence.depth, madeAgain);
  return withUnfollowedLinks([...judged, ...recorded], evidence.unfollowed);
}

function judgeContainers({ depth, facts, verifications, isLoneContainer }: Evidence): Finding[] {
  const gaps = checkContainerSet(facts);
  const integrity = [
    ...gaps,
    ...checkIntegrity(verifications).filter(({ status }) => gaps.length === 0 || status !== 'pass'),
  ];
  if (isLoneContainer) return integrity;
  const isStructureSound = depth !== 'quick' && !integrity.some(({ status }) => status === 'fail');
  return [...integrity, ...checkTimes(facts, isStructureSound)];
}
