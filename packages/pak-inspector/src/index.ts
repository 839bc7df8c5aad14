export { neededLibraries } from './carla/contents/binary.js';
export { describeRelease } from './carla/describe-release.js';
export type { Expectations } from './carla/expectations.js';
export type { ReadOptions } from './carla/open.js';
export { launchedBinary } from './carla/server.js';
export { inspectWithContents } from './commands/contents.js';
export { diff, type DiffOptions } from './commands/diff.js';
export { extract, type ExtractOptions } from './commands/extract.js';
export { inspect, type InspectOptions } from './commands/inspect.js';
export { install, type InstallOptions } from './commands/install.js';
export { list, type ListOptions } from './commands/list.js';
export {
  openPackage,
  type OpenPackage,
  type PackageReader,
  type VerifyOptions,
  type VerifyReport,
} from './commands/open-package.js';
export { inspectAndRecord, recordContainers } from './commands/record-containers.js';
export type { GlobOptions } from './commands/select.js';
export { size, type SizeOptions } from './commands/size.js';
export { why, type WhyOptions } from './commands/why.js';
export type { HttpSettings, UrlOptions } from './http/options.js';
export {
  createOodleDecoder,
  loadOodleDecoder,
  type OodleDecoder,
  type OodleOptions,
} from './oodle/load-decoder.js';
export { assertAesKey } from './unreal/aes.js';
export type { Decoder } from './unreal/codecs.js';
export { PackagingError } from '@carla/report';
export type {
  Depth,
  DiffReport,
  ExtractReport,
  Finding,
  InspectReport,
  InstallReport,
  ListedEntry,
  ListReport,
  PackagedMap,
  PackageSummary,
  SizeReport,
  WhyReport,
} from '@carla/report';
export type { AssetGraph, RootedGraph } from '@carla/unreal-assets';
export { CHECKS } from './check-ids.js';
export { ros2In } from './carla/receipt.js';
