import { readFile } from 'node:fs/promises';
import { addPackagingLines, missingLines, runConfigure, scopedMapOf } from '@carla/build-runner';
import {
  createReport,
  withTypedErrors,
  type CommandStep,
  type Finding,
  type ScopeReport,
} from '@carla/report';
import { isPlayableMap } from '@carla/rules';
import writeFileAtomic from 'write-file-atomic';
import { BINDING_CHECKS } from '../check-ids.js';
import { checkAskedOptions, checkBuildTools } from '../build/preflight.js';
import { checkCheckout, checkConfigured } from '../checks/checkout.js';
import { checkUe58Engine } from '../checks/engine.js';
import { checkScopeData, checkScopeEntries, scopeNotes } from '../checks/scope.js';
import { configureStep, SETTING_OF } from '../configure/changes.js';
import { confirmConfiguration } from '../configure/confirm.js';
import { planConfiguration } from '../configure/plan.js';
import { gatherFacts, reread, type Facts } from '../facts/gather.js';
import { assertConfigureOptions, type ConfigureOptions, type Ue58BuildOptions } from '../options.js';
import { readMapFiles } from './cook.js';
import { withCookedNavigation } from './cooked-navigation.js';
import { effectiveScope } from './effective-scope.js';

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
  'qt',
  'configureArgs',
  ...Object.keys(SETTING_OF),
] as (keyof ConfigureOptions)[];
const SHOWN_OPTIONS =
  /^(ENABLE_(ROS2|RSS|OSM2ODR|PYTORCH)|CARLA_(BASE_RELEASE|DLSS_SDK_PATH|IGNORE_COOK_ERRORS|UNREAL_PACKAGE_\w+))$/;

/** Shows the maps that a UE 5.8 checkout cooks. Given maps or options, configures them first. */
export function cookScope(root: string, options: CookScopeOptions): Promise<ScopeReport> {
  return withTypedErrors(options.signal, async () => {
    assertConfigureOptions(options);
    let facts = gatherFacts(root, options);
    const { refused, step, findings } = await configure(facts, options);

    facts = reread(facts);
    const addedLines = options.fix && !refused ? missingLines(effectiveScope(facts, options)) : [];
    if (addedLines.length > 0 && !options.dryRun) {
      const { defaultPath } = facts.inis;
      await writeFileAtomic(defaultPath, addPackagingLines(await readFile(defaultPath), addedLines));
      facts = reread(facts);
    }

    const scope = effectiveScope(facts, options);
    const maps = scope.maps.map(({ path }) => path);
    const checks = [
      checkCheckout(facts),
      checkConfigured(facts, options.maps !== undefined),
      ...checkScopeEntries(facts, scope),
      ...checkScopeData(facts, scope, await readMapFiles(facts, scope, options.signal)),
    ];
    return {
      ...createReport([...checks, ...findings], options, scopeNotes(facts, scope), BINDING_CHECKS),
      checkout: { engine: 'ue5', root },
      dryRun: options.dryRun ?? false,
      buildFolder: facts.tree.folder,
      maps,
      source: scope.source,
      details: scope.maps.map((map) => withCookedNavigation(scopedMapOf(map), facts)),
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
  const configuration = planConfiguration(facts, scope, options);
  const { needed, wanted, settings, env, args } = configuration;
  const findings = checkAskedOptions(facts, configuration, options);
  if (!needed || CHANGING_OPTIONS.every((name) => options[name] === undefined))
    return { refused: false, findings };

  findings.push(checkUe58Engine(facts), ...(await checkBuildTools(facts, options)));
  // Faults of a scope that is not being changed are no reason to refuse another option.
  const gates = [
    ...findings,
    checkCheckout(facts),
    checkConfigured(facts, options.maps !== undefined),
    ...(scope.source === 'option' || options.maps ? checkScopeEntries(facts, scope) : []),
  ];
  if (!createReport(gates, options).ok) return { refused: true, findings };

  const step = configureStep(facts, 'configure', settings, env, args);
  if (options.dryRun) return { refused: false, step, findings };
  const confirm = (): Finding[] => confirmConfiguration(reread(facts).tree, wanted);
  const problems = await runConfigure(facts.checkout.root, step, confirm, options);
  return { refused: problems.length > 0, step, findings: [...findings, ...problems] };
}
