import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { chooseConfig, planBasics, stateFolderOf, type PreparedBuild } from '@carla/build-runner';
import type { BuildPlan, PlannedArtifact } from '@carla/report';
import { CONFIGS } from '../build/request.js';
import { gatherFacts } from '../facts/gather.js';
import { packageOf, SOURCES_FOLDER } from './contents.js';
import { gatherPack, type Pack } from './gather.js';
import type { PackOptions } from './options.js';
import { preflight, walkReferences } from './preflight.js';
import { checkTool, toolStep, type ToolCall } from './tool.js';

/**
 * CARLA's tool only ever adds to a pack, so we start each from nothing in a folder of our own. No pack can have
 * this name, and the engine finds a plug-in at any depth.
 */
const GENERATED_FOLDER = `${SOURCES_FOLDER}/carla-package`;
// What CARLA's tool puts into the unpacked copy of a pack. Assets outside containers are someone's sources.
const ASSEMBLED =
  /^(?:carla-pack\.json|\w+\.uplugin|AssetRegistry\.bin|(?:Config|Content)\/.*)$(?<!\.umap|\.uasset)/;
const WITHOUT_PACKAGE =
  "Only the base's metadata is at hand, so the pack meets the package itself when it is imported.";

/** Checks a CARLA 1.0 checkout and plans a content pack, for `checkBuild` or `runBuild`. Changes nothing. */
export async function preparePack(
  root: string,
  packName: string,
  options: PackOptions,
): Promise<PreparedBuild> {
  const { env, preset, buildArgs = [] } = options;
  const config = chooseConfig(options.config, CONFIGS);
  const facts = gatherFacts(root, { env, engine: options.engine, preset });
  const { checkout, content, engine } = facts;
  const pack = await gatherPack(facts, packName, options);
  const { name, version, own, contents, base, tool, outputFolder } = pack;

  const generated = join(checkout.project, GENERATED_FOLDER);
  const catalog =
    !own && contents.props.length > 0 ? join(stateFolderOf(root), 'pack-props.json') : undefined;
  const calls = [
    ...(own ? [] : authoringCalls(pack, generated, catalog)),
    buildCall(pack, own?.folder ?? join(generated, name), config, buildArgs),
  ];
  // The tool leaves an unpacked copy beside the archive. If it finds half of one, it fails, but only after the cook.
  const unpacked = join(outputFolder, name);
  const leftovers = [generated, unpacked].filter((path) => existsSync(path));
  const steps: BuildPlan['steps'] = [
    ...(leftovers.length > 0 ? [{ kind: 'remove' as const, paths: leftovers }] : []),
    ...calls.map((call) => toolStep(tool, call, root, engine?.path)),
    { kind: 'remove', paths: [...(own ? [] : [generated]), unpacked] },
  ];
  const artifacts = [planArtifact(pack)];

  return {
    checkout: { engine: 'ue5', root },
    findings: [checkTool(tool, calls), ...(await preflight(facts, pack, options))],
    replaces: [{ folder: unpacked, isInLayout: (path) => ASSEMBLED.test(path) }],
    checkReferences: (task) => walkReferences(facts, pack, task),
    notes: base.package === undefined ? [WITHOUT_PACKAGE] : [],
    plan: { config, ...planBasics(options), steps, outputFolder, artifacts, fastArchive: null },
    env,
    repositories: { carla: root, content: join(content.folder, 'Carla'), engine: engine?.path },
    recordedOptions: {
      config,
      pack: name,
      packVersion: version,
      baseRelease: base.release,
      releaseMetadata: basename(base.metadata),
      buildArgs: [...buildArgs],
    },
    // Written afresh even from a user's file, whose BOM the tool would refuse.
    beforeCook: async () => {
      if (catalog !== undefined) await writeFile(catalog, JSON.stringify(pack.request.catalog));
    },
    // A failed cook never reaches the plan's last step, and would leave a plug-in in the user's project.
    afterBuild: async () => {
      for (const path of [generated, unpacked]) await rm(path, { recursive: true, force: true });
    },
    afterCook: () => Promise.resolve({ artifacts, findings: [] }),
  };
}

function authoringCalls(
  { name, version, contents }: Pack,
  generated: string,
  catalog: string | undefined,
): ToolCall[] {
  const additions = { '--map': contents.maps.map(({ path }) => path), '--props': catalog ? [catalog] : [] };
  return [
    { subcommand: 'init', pack: name, options: { '--root': [generated], '--pack-version': [version] } },
    { subcommand: 'add', pack: join(generated, name), options: additions },
  ];
}

function buildCall(
  { contents, base, outputFolder }: Pack,
  sources: string,
  config: string,
  uatArgs: readonly string[],
): ToolCall {
  // The cook reads no catalog: it takes the pack's own folder, and the packages that it is given.
  const meshes = contents.props
    .map(packageOf)
    .filter((path) => path.startsWith('/Game/') && !base.cooked?.has(path.toLowerCase()));
  return {
    subcommand: 'build',
    pack: sources,
    options: {
      '--base': [base.metadata],
      '--config': [config],
      '--out': [outputFolder],
      '--maps': meshes.length > 0 ? [meshes.join(',')] : [],
      '--uat-arg': uatArgs,
    },
  };
}

function planArtifact({ name, version, contents, base, outputFolder }: Pack): PlannedArtifact {
  return {
    kind: 'content-pack',
    folder: null,
    archive: join(outputFolder, `${name}-${version}-${base.release}.tar.gz`),
    maps: contents.maps.map(({ path }) => path),
    props: contents.props.map(({ path }) => path),
    profiles: [],
    ...(base.package !== undefined && { base: base.package }),
  };
}
