import { join } from 'node:path';
import { isFolder } from '@carla/kit';
import { createReport, PackagingError, type Checkout, type Finding, type LintReport } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { absolute, command, locateCheckout, wrongLine, type CheckoutOptions } from '../context.js';

/**
 * Judges `*.Package.json` definitions, `Import` folders and their JSON files, and `.xodr`, `.fbx`, navigation and
 * traffic files. When a checkout is known, they are held against its content too.
 */
export function lint(paths: readonly string[], options: CheckoutOptions = {}): Promise<LintReport> {
  return command(options, async () => {
    if (paths.length === 0) {
      const fix = 'Give a *.Package.json file, an Import folder, or a file of a map.';
      throw new PackagingError('usage', 'No file is named.', { fix });
    }
    const { isImportSource, lintSources } = await import('@carla/cook');
    const { checkoutNamedBy, findCheckout } = await import('@carla/env-probe');
    // A checkout stands for its Import folder.
    const all = paths
      .map((path) => absolute(path, options))
      .map((path) => (checkoutNamedBy(path) && isFolder(join(path, 'Import')) ? join(path, 'Import') : path));
    const sources = all.filter(isImportSource);
    const definitions = all.filter((path) => !sources.includes(path));

    const hasDefinitions = definitions.length > 0;
    // When nothing else names a checkout, sources belong to the one that they lie in.
    const checkout =
      (await checkoutFor(hasDefinitions, options)) ??
      (hasDefinitions ? undefined : findCheckout({ cwd: sources[0] })?.checkout);
    const carla = { engine: checkout?.engine, isUe58: checkout?.engine === 'ue5' };
    const ofDefinitions = await judgeDefinitions(definitions, checkout, options);
    const { findings, ...found } = await lintSources(sources, { checkout, carla, signal: options.signal });
    return {
      ...createReport([...ofDefinitions, ...findings], options),
      checkout: checkout ?? null,
      ...found,
    };
  });
}

/** Definitions belong to UE4, and a map's sources to either line. Where variables name both lines, UE4 is taken. */
async function checkoutFor(hasDefinitions: boolean, options: CheckoutOptions): Promise<Checkout | undefined> {
  const isUe58Unwanted = hasDefinitions || Boolean(options.env?.CARLA_UE4_ROOT);
  const env = isUe58Unwanted ? { ...options.env, CARLA_UE58_ROOT: undefined } : options.env;
  const { checkout } = (await locateCheckout({ ...options, env })) ?? {};
  if (checkout === undefined || !hasDefinitions || ENGINE_LINES[checkout.engine].addOn === 'asset-package')
    return checkout;
  if (options.root !== undefined) throw wrongLine('Linting against content', checkout);
  return undefined;
}

async function judgeDefinitions(
  files: readonly string[],
  checkout: Checkout | undefined,
  { signal }: CheckoutOptions,
): Promise<Finding[]> {
  if (files.length === 0) return [];
  const { lintDefinitions } = await import('@carla/ue4-package');
  return (await lintDefinitions(files, { root: checkout?.root, signal })).findings;
}
