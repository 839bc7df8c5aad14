import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scanContent, type Content } from '@carla/env-probe';
import { isSamePlace, isWithin, makeFolders, nearestExisting } from '@carla/kit';
import { generateDefinition } from '@carla/package-json-schema';
import {
  createReport,
  fail,
  option,
  PackagingError,
  warn,
  withTypedErrors,
  type DefineReport,
  type Finding,
  type VerdictOptions,
} from '@carla/report';
import writeFileAtomic from 'write-file-atomic';
import { checkDefinition, checkName, checkNamedDefinition } from '../checks/definition.js';
import { layoutOf } from '../layout.js';
import { assertPackageName } from '../names.js';
import { mapEntries, propEntry } from './entries.js';
import { definitionsNamed, examineDefinition, loadDefinition, SUFFIX } from './load.js';

/** Options of {@link defineAssetPackage}. */
export interface DefinitionOptions extends VerdictOptions {
  /** Map names or package paths. Their sub-levels are added. */
  maps?: readonly string[];
  /** Mesh paths such as `/Game/Park/Bench`, each with an optional `:size`. */
  props?: readonly string[];
  /** The size of props that give none. Default: `medium`. */
  propSize?: string;
  /** Sets `use_carla_materials`, which only `make import` acts on. */
  carlaMaterials?: boolean;
  /** Look for maps only below this package folder. */
  mapRoot?: string;
  /** The folder to write to. Default: where the name is already defined, else `Content/Carla/Config`. */
  out?: string;
  /** Replace an existing definition. */
  force?: boolean;
  /** Generate and judge the text, but write nothing. */
  dryRun?: boolean;
  /** Judge the existing definition instead. */
  check?: boolean;
  signal?: AbortSignal;
}

/** Writes `<name>.Package.json` for maps and props of a UE4 checkout, unless the package could not work. */
export function defineAssetPackage(
  root: string,
  name: string,
  options: DefinitionOptions,
): Promise<DefineReport> {
  const { signal } = options;
  return withTypedErrors(signal, async () => {
    assertPackageName('a package name', name);
    assertSomethingToDo(options);
    const props = (options.props ?? []).map((prop) => propEntry(prop, options.propSize));
    const content = scanContent(layoutOf(root).content);
    const existing = definitionsNamed(name, content).map((path) => join(content.folder, path));
    const folder = options.out ?? (existing[0] ? dirname(existing[0]) : join(content.folder, 'Carla/Config'));
    const path = join(folder, name + SUFFIX);
    const report = (findings: Finding[], text: string | null): DefineReport => ({
      ...createReport(findings, options),
      checkout: { engine: 'ue4', root },
      path,
      text,
      written: false,
    });
    if (options.check)
      return report(checkNamedDefinition(await loadDefinition(name, content, signal), content), null);

    const { maps, problems } = mapEntries(options.maps ?? [], content, root, options);
    const text = problems.length > 0 ? null : generateDefinition({ maps, props });
    const ofFile = [...checkName(name), ...checkTarget(path, existing, content, options)];
    const draft =
      text && (await examineDefinition(path, Buffer.from(text), { content, signal, isCooked: true }));
    const verdict = report(draft ? checkDefinition(draft, content, ofFile) : [...ofFile, ...problems], text);
    const wouldClobber = existsSync(path) && !options.force;
    if (text === null || !verdict.ok || options.dryRun || wouldClobber) return verdict;

    makeFolders(folder);
    await writeFileAtomic(path, text);
    return { ...verdict, written: true };
  });
}

function assertSomethingToDo({ maps = [], props = [], check }: DefinitionOptions): void {
  const hasEntries = maps.length + props.length > 0;
  if (check && hasEntries) {
    throw new PackagingError(
      'usage',
      `With ${option('check')} the existing definition is judged, so no map or prop can be named.`,
      {
        fix: `Use ${option('dryRun')} to judge a new one.`,
      },
    );
  }
  if (!check && !hasEntries) {
    throw new PackagingError('usage', 'A package needs at least one map or prop.', {
      fix: 'Name one, as in: carla-package define OneTown --map Town02',
    });
  }
}

function checkTarget(
  path: string,
  existing: string[],
  content: Content,
  options: DefinitionOptions,
): Finding[] {
  const id = 'package-definition';
  const findings: Finding[] = [];
  if (existsSync(path) && !options.force) {
    findings.push(
      (options.dryRun ? warn : fail)(
        id,
        `${path} already exists`,
        `Pass ${option('force')} to replace it.`,
        path,
      ),
    );
  }
  if (!isInContent(dirname(path), content)) {
    const message = `${dirname(path)} is outside Content/, where CARLA looks for definitions`;
    return [
      ...findings,
      warn(id, message, `Leave out ${option('out')}, or move the file there before you build.`, path),
    ];
  }
  for (const other of existing.filter((file) => !isSamePlace(file, path))) {
    const message = `The name is already defined in ${other}, and CARLA would take either of the duplicates`;
    findings.push(
      fail(
        id,
        message,
        `Remove that file, or replace it: pass ${option('force')} without ${option('out')}.`,
        other,
      ),
    );
  }
  return findings;
}

function isInContent(folder: string, content: Content): boolean {
  const real = realpathSync(nearestExisting(folder));
  const reachable = ['', ...content.links]
    .map((link) => join(content.folder, link))
    .filter((path) => existsSync(path));
  return reachable.some((path) => isWithin(real, realpathSync(path)));
}
