import { basename, join } from 'node:path';
import { stateFolderOf } from '@carla/build-runner';
import { checkReferences } from '@carla/cook';
import { checkMachine, probeMachine } from '@carla/env-probe';
import { isFile, matchPaths } from '@carla/kit';
import { warn, type Finding, type TaskOptions } from '@carla/report';
import { checkCheckout, checkPathCharacters } from '../checks/checkout.js';
import { checkUe58Engine } from '../checks/engine.js';
import type { Facts } from '../facts/gather.js';
import {
  checkMapsAreNew,
  checkMetadata,
  checkName,
  checkOwnSources,
  checkProps,
  checkRoads,
  checkVersion,
} from './checks.js';
import { packageOf, readMapFiles, SOURCES_FOLDER } from './contents.js';
import type { Pack } from './gather.js';
import type { PackOptions } from './options.js';
import { takesShortVersions } from './tool.js';

// The largest of CARLA's packs has 7.5 GB, and is there four times: cooked, staged, unpacked and archived.
const DISK_NEEDED = 30 * 1024 ** 3;

/** The quick checks of a pack's build. */
export async function preflight(facts: Facts, pack: Pack, options: PackOptions): Promise<Finding[]> {
  const { checkout, content, engine } = facts;
  const { name, own, base, contents, outputFolder } = pack;
  const sources = join(checkout.project, SOURCES_FOLDER);
  const plugins = ['Plugins/*/*.uplugin', 'Plugins/*/*/*.uplugin']
    .flatMap((pattern) => matchPaths(checkout.project, pattern))
    .filter((file) => own === undefined || !file.startsWith(`${own.folder}/`))
    .map((file) => basename(file, '.uplugin'));
  const trees = [outputFolder, sources, stateFolderOf(checkout.root)];
  const machine = probeMachine(
    { output: outputFolder, project: checkout.project, engine: engine?.path, trees },
    options.env,
  );
  const mapFiles = await Promise.all(contents.maps.map((map) => readMapFiles(map, options.signal)));
  const hasMesh = (path: string): boolean => {
    const [, mount, rest = ''] = /^\/([^/]+)\/(.*)/.exec(path) ?? [];
    const folder =
      mount === 'Game' ? content.folder : own && mount === name ? join(own.folder, 'Content') : undefined;
    return (
      base.cooked?.has(path.toLowerCase()) === true ||
      (folder !== undefined && isFile(join(folder, `${rest}.uasset`)))
    );
  };

  return [
    checkCheckout(facts),
    ...checkEditorModules(facts),
    checkUe58Engine(facts),
    ...checkPathCharacters(facts),
    ...checkMachine(machine, DISK_NEEDED),
    checkName(name, plugins),
    ...(own
      ? [checkOwnSources(own, pack.request, options.packVersion)]
      : checkVersion(pack.version, takesShortVersions(pack.tool))),
    checkMetadata(base, content.maps),
    ...contents.findings,
    ...checkMapsAreNew(contents.maps, base, content.maps),
    ...checkRoads(contents.maps, mapFiles),
    ...checkProps(contents.props, hasMesh),
  ];
}

/** `references`, from all that the pack's cook starts with. */
export function walkReferences(
  { checkout, engine }: Facts,
  { name, own, contents }: Pack,
  task: TaskOptions,
): ReturnType<typeof checkReferences> {
  const roots = {
    maps: contents.maps.map(({ path }) => path),
    others: contents.props.map(packageOf),
    folders: own ? [`/${name}`] : [],
  };
  const { project, mountsExternalActors } = checkout;
  return checkReferences({ project, engine, mountsExternalActors, packs: own ? [name] : [] }, [roots], task);
}

function checkEditorModules({ plugin }: Facts): Finding[] {
  if (isFile(plugin.library)) return [];
  const message =
    "CARLA's editor plug-in has not been built in this checkout, and a pack's cook compiles nothing";
  return [warn('checkout', message, 'Build a package first, with: carla-package build', plugin.library)];
}
