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

// This takes the full parser: TypeScript's quick scanner mistakes `/*` in a regular expression for a comment.
function packagesIn(text: string): string[] {
  const specifiers: string[] = [];
  const visit = (node: ts.Node): void => {
    const specifier = specifierOf(node);
    if (specifier !== undefined && ts.isStringLiteral(specifier)) specifiers.push(specifier.text);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('a.ts', text, ts.ScriptTarget.Latest));
  return specifiers
    .filter((name) => !name.startsWith('.') && !isBuiltin(name))
    .map((name) => name.split('/', name.startsWith('@') ? 2 : 1).join('/'));
}

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  const isLazyImport = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isLazyImport ? node.arguments[0] : undefined;
}
