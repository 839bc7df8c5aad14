import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

/** The npm packages that one package's files name. */
export interface Imports {
  source: Set<string>;
  code: Set<string>;
  /** With `@types/node` when the declarations use Node's modules or globals. */
  declarations: Set<string>;
}

const COMMENT = /\/\*[^]*?\*\//g;
const NODE_TYPES = /["']node:|\bBuffer\b|\bNodeJS\./;

/** Reads the imports of a built package. */
export function readImports(folder: string): Imports {
  const read = (pattern: string): string[] =>
    globSync(pattern, { cwd: folder, absolute: true }).map((file) => readFileSync(file, 'utf8'));
  const declarations = read('dist/**/*.d.ts');
  const usesNode = declarations.some((text) => NODE_TYPES.test(text.replace(COMMENT, '')));
  return {
    source: new Set(read('src/**/*.{ts,js}').flatMap(packagesIn)),
    code: new Set(read('{dist,bin}/**/*.js').flatMap(packagesIn)),
    declarations: new Set([...declarations.flatMap(packagesIn), ...(usesNode ? ['@types/node'] : [])]),
  };
}

function packagesIn(text: string): string[] {
  return ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => !fileName.startsWith('.') && !isBuiltin(fileName))
    .map(({ fileName }) => fileName.split('/', fileName.startsWith('@') ? 2 : 1).join('/'));
}
