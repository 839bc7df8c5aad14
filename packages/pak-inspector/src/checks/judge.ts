import type { Finding } from '@carla/report';
import type { Evidence, Expectations } from '../carla/evidence.js';
import { checkBase, checkContentPack, checkInstalledPacks } from './add-ons.js';
import { checkContainerSet, checkDamage, checkIntegrity, checkTimes } from './containers.js';
import {
  checkDefinitions,
  checkHasAssets,
  checkPostProcess,
  checkProjectStore,
  checkProps,
} from './content.js';
import { checkImports } from './imports.js';
import { checkLeftovers } from './leftovers.js';
import { checkMaps, checkNavigation, checkOpenDriveHost, checkRoads, checkTraffic } from './maps.js';
import { checkReceipt } from './receipt.js';
import { checkBinary, checkLauncher, checkReleaseSize } from './server.js';
import { checkVersionFile, checkWheels } from './versions.js';

/** Runs the checks that apply to this kind of package, in the order in which they are reported. */
export function judgePackage(evidence: Evidence, expectations: Expectations): Finding[] {
  const { facts, base, imports, receipt } = evidence;
  const { expectProps = [], expectProfiles = [] } = expectations;
  const isRelease = facts.kind === 'release';
  const isPackage = facts.kind !== 'container';
  const role = base !== undefined ? 'with-base' : facts.kind === 'content-pack' ? 'add-on' : 'whole';
  return [
    evidence.storeFindings,
    isRelease &&
      [checkReleaseSize, checkLauncher, checkBinary, checkVersionFile, checkWheels].flatMap((check) =>
        check(facts),
      ),
    judgeContainers(evidence),
    checkDefinitions(facts),
    checkHasAssets(facts),
    (isPackage || facts.requestedMaps.length > 0) && checkMaps(facts),
    checkProps(facts, expectProps, base?.files ?? []),
    isPackage && [checkRoads, checkNavigation, checkTraffic].flatMap((check) => check(facts)),
    isRelease && [
      ...checkOpenDriveHost(facts),
      ...checkPostProcess(facts, expectProfiles),
      ...checkProjectStore(facts),
    ],
    isPackage && facts.kind !== 'content-pack' && checkLeftovers(facts, evidence.staged),
    evidence.packFiles.flatMap(([pack, files]) => checkContentPack(pack, files, facts.containers)),
    isRelease && checkInstalledPacks(facts),
    base !== undefined && checkBase(facts, base),
    checkDamage(evidence.baseVerifications, 'In the base, '),
    imports !== undefined && checkImports(imports, role),
    receipt !== undefined && checkReceipt(receipt, evidence.depth),
  ].flatMap((findings) => (findings === false ? [] : findings));
}

function judgeContainers({ facts, verifications, isLoneContainer }: Evidence): Finding[] {
  const gaps = checkContainerSet(facts);
  const integrity = [
    ...gaps,
    ...checkIntegrity(verifications).filter(({ status }) => gaps.length === 0 || status !== 'pass'),
  ];
  if (isLoneContainer) return integrity;
  const isStructureSound =
    verifications.every(({ depth }) => depth !== 'quick') &&
    !integrity.some(({ status }) => status === 'fail');
  return [...integrity, ...checkTimes(facts, isStructureSound)];
}
