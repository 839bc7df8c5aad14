import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fillIn, listFiles, type Files } from '../files.js';

const TEMPLATES = fileURLToPath(new URL('../../templates', import.meta.url));
const CONDITIONAL = /^#if (.+)\n([^]*?)(?:^#else\n([^]*?))?^#endif\n/gm;

/** What a template may depend on. */
export interface TemplateContext {
  /** Keeps the lines of each `#if` that names it. */
  variant: string;
  /** For `@NAME@`. */
  values: Record<string, string>;
}

/** Renders a folder of templates. A file that one `#if` empties does not exist in that variant. */
export function renderFolder(folder: string, context: TemplateContext): Files {
  return Object.fromEntries(
    listFiles(join(TEMPLATES, folder))
      .filter((path) => !path.includes('__pycache__'))
      .map((path) => [path, renderFile(`${folder}/${path}`, context)] as const)
      .filter(([, text]) => text !== ''),
  );
}

/** Renders one template. */
export function renderFile(path: string, { variant, values }: TemplateContext): string {
  const text = readFileSync(join(TEMPLATES, path), 'utf8').replace(
    CONDITIONAL,
    (_, variants: string, kept: string, otherwise: string | undefined) =>
      variants.split(' ').includes(variant) ? kept : (otherwise ?? ''),
  );
  return fillIn(text, values);
}
