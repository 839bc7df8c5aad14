import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { runConfigure, stagingLine } from '@carla/build-runner';
import { checkEngine, readCmakeCache } from '@carla/env-probe';
import { isPlayableMap } from '@carla/pak-inspector/map-rules';
import {
  createReport,
  withTypedErrors,
  type CommandStep,
  type Finding,
  type ScopeReport,
} from '@carla/report';
import writeFileAtomic from 'write-file-atomic';
import { checkBuildTools } from '../build/preflight.js';
import { checkCheckout, checkConfigured } from '../checks/checkout.js';
import { checkScopeData, checkScopeEntries, scopeNotes } from '../checks/scope.js';
import { configureStep, confirmSettings } from '../configure/changes.js';
import { planConfiguration } from '../configure/plan.js';
import { gatherFacts, readInis, type Facts } from '../facts/gather.js';
import type { ConfigureOptions, Ue58BuildOptions } from '../options.js';
import { addPackagingLines } from './add-lines.js';
import { effectiveScope, type Scope } from './effective-scope.js';

/** Options of {@link cookScope}. */
export interface CookScopeOptions
  extends
    ConfigureOptions,
    Pick<
      Ue58BuildOptions,
      'env' | 'engine' | 'dryRun' | 'strict' | 'ignore' | 'signal' | 'onProgress' | 'logger'
    > {
  /** Add the missing staging lines to `DefaultGame.ini`. */
  fix?: boolean;
}

const CHANGING_OPTIONS = [
  'maps',
  'ros2',
  'rss',
  'osm2odr',
  'pytorch',
  'qt',
  'dlss',
  'configureArgs',
] as const;
const SHOWN_OPTIONS =
  /^(ENABLE_(ROS2|RSS|OSM2ODR|PYTORCH)|CARLA_(DLSS_SDK_PATH|IGNORE_COOK_ERRORS|UNREAL_PACKAGE_\w+))$/;

/** Shows the maps that a UE 5.8 checkout cooks. Given maps or options, configures them first. */
export function cookScope(root: string, options: CookScopeOptions): Promise<ScopeReport> {
  return withTypedErrors(options.signal, async () => {
    let facts = gatherFacts(root, options);
    const { refused, step, findings } = await configure(facts, options);
    const reread = (): Facts => ({
      ...facts,
      tree: { ...facts.tree, cache: readCmakeCache(facts.tree.folder) },
      inis: readInis(facts.checkout.project),
    });

    facts = reread();
    const addedLines = options.fix && !refused ? missingLines(effectiveScope(facts, options)) : [];
    if (addedLines.length > 0 && !options.dryRun) {
      const { defaultPath } = facts.inis;
      await writeFileAtomic(defaultPath, addPackagingLines(await readFile(defaultPath), addedLines));
      facts = reread();
    }

    const scope = effectiveScope(facts, options);
    const maps = scope.maps.map(({ path }) => path);
    const checks = [
      checkCheckout(facts),
      checkConfigured(facts, options.maps !== undefined),
      ...checkScopeEntries(facts, scope),
      ...checkScopeData(facts, scope),
    ];
    return {
      ...createReport([...checks, ...findings], options, scopeNotes(facts, scope)),
      checkout: { engine: 'ue5', root },
      dryRun: options.dryRun ?? false,
      buildFolder: facts.tree.folder,
      maps,
      source: scope.source,
      details: scope.maps.map(({ name, path, exists, playable, roads, navigation, traffic }) => ({
        name,
        path,
        exists,
        playable,
        roads,
        navigation,
        traffic,
      })),
      available: facts.content.maps.filter((path) => isPlayableMap(path) && !maps.includes(path)),
      options: Object.fromEntries([...(facts.tree.cache ?? [])].filter(([name]) => SHOWN_OPTIONS.test(name))),
      configure: step ?? null,
      addedLines,
    };
  });
}

async function configure(
  facts: Facts,
  options: CookScopeOptions,
): Promise<{ refused: boolean; step?: CommandStep; findings: Finding[] }> {
  const scope = effectiveScope(facts, options);
  const { needed, wanted, settings, args } = planConfiguration(facts, scope, options);
  if (!needed || CHANGING_OPTIONS.every((name) => options[name] === undefined))
    return { refused: false, findings: [] };

  const findings = [checkEngine(facts.engine, 'ue5'), ...(await checkBuildTools(facts, options.env))];
  // Faults of a scope that is not being changed are no reason to refuse another option.
  const gates = [
    ...findings,
    checkCheckout(facts),
    checkConfigured(facts, options.maps !== undefined),
    ...(scope.source === 'option' || options.maps ? checkScopeEntries(facts, scope) : []),
  ];
  if (!createReport(gates, options).ok) return { refused: true, findings };

  const step = configureStep(facts, 'configure', settings, args);
  if (options.dryRun) return { refused: false, step, findings };
  const confirm = (): Finding[] => confirmSettings(readCmakeCache(facts.tree.folder), wanted);
  const problems = await runConfigure(facts.checkout.root, step, confirm, options);
  return { refused: problems.length > 0, step, findings: [...findings, ...problems] };
}

function missingLines({ maps, unstagedProfiles }: Scope): string[] {
  const folders = [
    ...maps.flatMap((map) => map.unstagedFolders),
    ...unstagedProfiles.map((file) => posix.dirname(file)),
  ];
  return [...new Set(folders)].map(stagingLine);
}
