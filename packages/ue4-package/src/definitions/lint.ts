import { join, posix } from 'node:path';
import { scanContent, type Content } from '@carla/env-probe';
import { isSamePlace } from '@carla/env-probe/internal';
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
import { definitionsNamed, readDefinition, SUFFIX } from './load.js';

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
  return withTypedErrors(signal, () => {
    const content = root === undefined ? undefined : scanContent(layoutOf(root).content);
    const findings = files.flatMap((file) => [
      ...checkFileName(file, content),
      ...checkDefinition(readDefinition(file, content), content),
    ]);
    if (!content)
      findings.push(skip('content', 'No UE4 checkout is known, so the maps and props were not looked up'));
    const checkout = root === undefined ? null : { engine: 'ue4' as const, root };
    return Promise.resolve({ ...createReport(findings, options), checkout });
  });
}

function checkFileName(file: string, content: Content | undefined): Finding[] {
  const fileName = posix.basename(file);
  if (!fileName.endsWith(SUFFIX)) {
    const message = `${file}: CARLA reads only files called <name>${SUFFIX}`;
    return [warn('package-definition', message, 'Rename it, minding the letter case.', file)];
  }
  const name = fileName.slice(0, -SUFFIX.length);
  if (!content) return checkName(name);

  const matches = definitionsNamed(name, content);
  // A copy outside Content/ is no rival of the one inside.
  const inContent = matches.some((path) => isSamePlace(join(content.folder, path), file));
  return [
    ...checkName(name),
    ...(inContent && matches.length > 1 ? [duplicates(name, matches, content)] : []),
  ];
}
