import { join } from 'node:path';
import { scanContent, type Content } from '@carla/env-probe';
import { isSamePlace } from '@carla/kit';
import {
  createReport,
  skip,
  warn,
  withTypedErrors,
  type Finding,
  type LintReport,
  type VerdictOptions,
} from '@carla/report';
import { checkDefinition, checkName, duplicates } from '../checks/definition.js';
import { layoutOf } from '../layout.js';
import { RELEASE } from '../names.js';
import { definitionsNamed, fileNameOf, readDefinition, SUFFIX } from './load.js';

/** Options of {@link lintDefinitions}. */
export interface LintDefinitionsOptions extends VerdictOptions {
  /** A UE4 checkout whose content the files are held against. */
  root?: string;
  signal?: AbortSignal;
}

/** Judges `*.Package.json` files as CARLA would read them. */
export function lintDefinitions(
  files: readonly string[],
  options: LintDefinitionsOptions = {},
): Promise<LintReport> {
  const { root, signal } = options;
  return withTypedErrors(signal, async () => {
    const content = root === undefined ? undefined : scanContent(layoutOf(root).content);
    const findings: Finding[] = [];
    for (const file of files) {
      const definition = await readDefinition(file, { content, signal });
      findings.push(...checkDefinition(definition, content, checkFileName(file, content)));
    }
    if (!content)
      findings.push(skip('content', 'No UE4 checkout is known, so the maps and props were not looked up'));
    const checkout = root === undefined ? null : { engine: 'ue4' as const, root };
    return { ...createReport(findings, options), checkout, packages: [], files: [] };
  });
}

function checkFileName(file: string, content: Content | undefined): Finding[] {
  const fileName = fileNameOf(file);
  if (!fileName.endsWith(SUFFIX)) {
    const message = `${file}: CARLA reads only files called <name>${SUFFIX}`;
    return [warn('package-definition', message, 'Rename it, minding the letter case.', file)];
  }
  const name = fileName.slice(0, -SUFFIX.length);
  // CARLA ships a definition of that name, and never looks it up.
  if (name === RELEASE) return [];
  if (!content) return checkName(name);

  const matches = definitionsNamed(name, content);
  // A copy outside Content/ is no rival of the one inside.
  const inContent = matches.some((path) => isSamePlace(join(content.folder, path), file));
  return [
    ...checkName(name),
    ...(inContent && matches.length > 1 ? [duplicates(name, matches, content)] : []),
  ];
}
