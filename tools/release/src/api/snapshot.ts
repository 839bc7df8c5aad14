import ts from 'typescript';

/** One built declaration file. Those that the `exports` map names have a `specifier`. */
export interface DeclarationFile {
  text: string;
  specifier?: string;
}

/**
 * A package's declarations as one text: what each entry point exports, then every declaration by name.
 * Moving code between files or chunks does not change it.
 */
export function snapshotOf(files: readonly DeclarationFile[]): string {
  const imports = new Set<string>();
  const entryPoints: string[] = [];
  const declarations: [name: string, text: string][] = [];

  for (const { text, specifier } of files) {
    const exported: string[] = [];
    for (const statement of ts.createSourceFile('a.d.ts', text, ts.ScriptTarget.Latest, true).statements) {
      if (ts.isImportDeclaration(statement)) {
        if (statement.importClause && !isLocal(statement)) imports.add(statement.getText());
      } else if (ts.isExportDeclaration(statement)) exported.push(...exportedNames(statement));
      else declarations.push([nameOf(statement), statement.getFullText().trim()]);
    }
    if (specifier !== undefined)
      entryPoints.push(`declare module '${specifier}' {\n${exported.sort().join('\n')}\n}`);
  }

  declarations.sort(([a], [b]) => a.localeCompare(b, 'en'));
  return [
    [...imports].sort().join('\n'),
    ...entryPoints.sort(),
    ...declarations.map(([, text]) => text),
  ].join('\n\n');
}

/** Where a package's snapshot lies, relative to the repository. */
export function snapshotPathOf(name: string): string {
  return `docs/api/${name.replace('@carla/', '')}.d.ts`;
}

/** Whether two snapshots differ in nothing but comments and layout. */
export function isSameApi(first: string, second: string): boolean {
  const printer = ts.createPrinter({ removeComments: true });
  const bare = (text: string): string =>
    printer.printFile(ts.createSourceFile('a.d.ts', text, ts.ScriptTarget.Latest));
  return bare(first) === bare(second);
}

function isLocal({ moduleSpecifier }: ts.ImportDeclaration | ts.ExportDeclaration): boolean {
  return moduleSpecifier === undefined || /^['"]\./.test(moduleSpecifier.getText());
}

function exportedNames(statement: ts.ExportDeclaration): string[] {
  const { exportClause, moduleSpecifier } = statement;
  if (exportClause === undefined || !ts.isNamedExports(exportClause)) return [statement.getText()];
  const origin = isLocal(statement) ? '' : ` from ${moduleSpecifier?.getText() ?? ''}`;
  return exportClause.elements.map(({ name }) => `export { ${name.text} }${origin};`);
}

function nameOf(statement: ts.Statement): string {
  const declaration = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]
    : statement;
  return ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText() ?? '';
}
