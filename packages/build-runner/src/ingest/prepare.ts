import { join } from 'node:path';
import { surveyImport } from '@carla/cook';
import { checkMachine, probeMachine } from '@carla/env-probe';
import { findProgram, HOST_PLATFORM, variableOf } from '@carla/host';
import { briefList } from '@carla/kit';
import {
  PackagingError,
  warn,
  type Checkout,
  type Environment,
  type Finding,
  type ImportPackage,
  type IngestPlan,
} from '@carla/report';
import { ENGINE_LINES, isPlainName, PLATFORMS, type KnownCarla } from '@carla/rules';
import { activate, checkActivation } from '../activation.js';
import { asForecasts } from '../delivery/decide.js';
import { assertBuildOptions } from '../options.js';
import { stateFolderOf } from '../state-folder.js';
import type { IngestOptions } from './options.js';
import { checkPlaces, findPlaces, placesInContent, type ImportPlaces } from './places.js';
import { exists } from './safekeeping.js';
import { importSteps } from './steps.js';
import { checkImportTools } from './tools.js';
import { checkCheckoutAtRest } from './unfinished.js';

/** An import that has been checked and planned. */
export interface PreparedIngest {
  checkout: Checkout;
  carla: KnownCarla;
  /** The environment of the plan's commands, after any activation script. */
  env: Environment;
  packages: ImportPackage[];
  places: ImportPlaces;
  plan: IngestPlan;
  findings: Finding[];
}

const DISK_NEEDED = 10 * 1024 ** 3;

/** Checks the `Import` folder, the checkout and the machine, and plans the import. Changes nothing. */
export async function prepareIngest(checkout: Checkout, options: IngestOptions): Promise<PreparedIngest> {
  assertOptions(options);
  const { root } = checkout;
  const activation = await activate(options.activate, root, options);
  const { env } = activation;
  const { signal, carlaMaterials, force = false, python = PLATFORMS[HOST_PLATFORM].python } = options;
  const { projectFolder, engineVariable } = ENGINE_LINES[checkout.engine];
  const engine = options.engine ?? (variableOf(env, engineVariable) || undefined);
  const [project, folder] = [join(root, projectFolder), join(root, 'Import')];
  const carla = { engine: checkout.engine, isUe58: checkout.engine === 'ue5' };

  const {
    packages,
    findings: ofSources,
    writesDecals,
  } = await surveyImport(folder, {
    checkout,
    carla,
    packageName: options.package,
    carlaMaterials,
    replacesLevels: force,
    signal,
  });
  // The script copies the decals file into this package only, and a tiled map cannot do without it.
  const packageName = options.package ?? (packages.find(isTiled) ?? packages[0])?.name ?? 'map_package';
  const places = findPlaces(root, join(project, 'Content'), packages, writesDecals ? packageName : undefined);
  const tools = await checkImportTools(checkout, python, { ...options, env, engine });
  const trees = [...placesInContent(places), stateFolderOf(root)];
  const created = [...places.generated, ...places.scratch.replaced];

  return {
    checkout,
    carla,
    env,
    packages,
    places,
    plan: {
      platform: HOST_PLATFORM,
      variables: options.variables ?? {},
      steps: importSteps({
        ...options,
        checkout,
        platform: HOST_PLATFORM,
        engine,
        python,
        packageName,
        targets: tools.targets,
      }),
      setAside: placesInContent(places).filter(exists),
    },
    findings: asForecasts([
      ...checkActivation(activation),
      ...tools.findings,
      ...checkMachine(
        probeMachine({ output: places.content, project, engine, created, trees }, env),
        DISK_NEEDED,
      ),
      ...(await checkCheckoutAtRest(root, env)),
      ...ofSources,
      ...checkPlaces(places, packages, force),
      ...(options.package === undefined ? checkTiledPackages(packages) : []),
      ...checkCrosswalks(packages, env),
    ]),
  };
}

function assertOptions(options: IngestOptions): void {
  assertBuildOptions(options);
  const { package: name, batchSize } = options;
  if (name !== undefined && (!isPlainName(name) || name.includes('.')))
    throw new PackagingError('usage', `${JSON.stringify(name)} cannot be the name of a package.`, {
      fix: 'Use letters, digits, "_" and "-" only.',
    });
  if (batchSize !== undefined && !(batchSize > 0))
    throw new PackagingError('usage', `A batch of ${batchSize} MB would hold no tile.`, {
      fix: 'Give a positive number of megabytes.',
    });
}

function isTiled({ maps }: ImportPackage): boolean {
  return maps.some(({ tileSize }) => tileSize !== null);
}

function checkTiledPackages(packages: readonly ImportPackage[]): Finding[] {
  const [first, ...others] = packages.filter(isTiled).map(({ name }) => name);
  if (first === undefined || others.length === 0) return [];
  const message = `CARLA gives its decals file only to ${first}, so the editor is likely to crash on the tiles of ${briefList(others)}`;
  return [warn('ingest-sources', message, 'Import one package of tiled maps at a time.')];
}

function checkCrosswalks(packages: readonly ImportPackage[], env: Environment): Finding[] {
  const buildsNavigation = packages.some(({ maps }) => maps.some(({ source }) => source !== null));
  if (!buildsNavigation || findProgram('python', env) !== undefined) return [];
  const message = 'There is no "python" command, so the navigation data would lack the crosswalks';
  const fix = 'Activate a Python environment or, on Ubuntu, run: sudo apt install python-is-python3';
  return [warn('ingest-sources', message, fix)];
}
