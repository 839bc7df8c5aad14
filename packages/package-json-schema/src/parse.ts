import { decodeText } from '@carla/kit';
import type { ParsedDefinition } from './definition.js';
import { judgeDocument } from './judge/document.js';
import { failAt, toFindings } from './problem.js';
import { createLineFinder } from './read/lines.js';
import { readSyntax } from './read/syntax.js';

/** A larger definition fails unread. This is room for more than 10,000 props. */
export const MAX_DEFINITION_BYTES = 2 * 1024 * 1024;

/** Options of {@link parseDefinition}. */
export interface ParseOptions {
  /** The name that findings give the file. Default: `Package.json`. */
  file?: string;
  /**
   * Whether an asset package is cooked from it, which needs both lists. Default: true, except for a
   * {@link isStockDefinition | stock definition}.
   */
  isCooked?: boolean;
}

/** Whether a file is named like CARLA's `Carla.Package.json` or `Default.Package.json`, which only the server reads. */
export function isStockDefinition(file: string): boolean {
  return /(?:^|[\\/])(?:Carla|Default)\.Package\.json$/.test(file);
}

/** Judges a `*.Package.json` as CARLA's cook and server would read it. No content makes it throw. */
export function parseDefinition(source: string | Uint8Array, options: ParseOptions = {}): ParsedDefinition {
  const { file = 'Package.json', isCooked = !isStockDefinition(file) } = options;
  if (Buffer.byteLength(source) > MAX_DEFINITION_BYTES) {
    const message = `the file is over the limit of ${MAX_DEFINITION_BYTES / 2 ** 20} MiB`;
    const problem = failAt(
      { offset: 0 },
      message,
      'Check that it is a definition; if so, split the package.',
    );
    return {
      valid: false,
      maps: [],
      props: [],
      findings: toFindings('package-definition', file, '', [problem]),
    };
  }

  const text = decodeText(typeof source === 'string' ? Buffer.from(source) : source);
  const syntax = readSyntax(text);
  const { maps, props, problems } =
    syntax.value === undefined
      ? { maps: [], props: [], problems: [] }
      : judgeDocument(syntax.value, createLineFinder(text), isCooked);
  const findings = toFindings('package-definition', file, text, [...syntax.problems, ...problems]);
  return { valid: findings.every(({ status }) => status !== 'fail'), maps, props, findings };
}
