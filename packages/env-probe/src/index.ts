export type { DiskSpace } from '@carla/host';
export { readCommits } from './checkout/git.js';
export { checkoutNamedBy, findCheckout, type CheckoutSearch } from './checkout/locate.js';
export {
  PACKAGING_SECTION,
  parsePackagingSettings,
  type PackagingSettings,
} from './checkout/packaging-settings.js';
export { hasRos2Symbols } from './checkout/ros2-symbols.js';
export { checkEngine } from './checks/engine.js';
export { checkDisk, checkMachine, type Machine } from './checks/machine.js';
export { checkNotInUse } from './checks/not-in-use.js';
export { checkPythonForBoost, checkPythonRange } from './checks/python.js';
export { checkTools, isOlder } from './checks/tools.js';
export { findLfsPointers, isPointerFile } from './content/placeholders.js';
export { resolveMap } from './content/resolve-map.js';
export { mapFileOf, scanContent, type Content } from './content/scan.js';
export { declaredEngineVersion } from './engine/declared.js';
export { probeEngine, type Engine } from './engine/engine.js';
export { findForkHeaders, missingFromEngine, type EngineNeed } from './engine/needs.js';
export { probeMachine } from './machine/machine.js';
export { findPackageUsers } from './machine/package-users.js';
export { minorVersion, probePython, type Python } from './machine/python.js';
export { batchBreakerIn, checkWindows, type WindowsNeeds } from './windows/checks.js';
export { probeWindows, type WindowsMachine } from './windows/probe.js';
export { CHECKS } from './check-ids.js';
export { describeServers, findServers, type RunningServer } from './machine/servers.js';
