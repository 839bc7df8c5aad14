import { HeaderCursor } from './cursor.js';
import { damaged } from './error.js';
import { packageOf, type Names } from './names.js';
import type { Objects } from './objects.js';
import { readGameUse, readRegistryTag, type GameUse } from './registry.js';
import type { Summary } from './summary.js';
import { UE4 } from './versions.js';

/** The packages that a header names. Each list is sorted, and can hold `/Script` modules. */
export interface AssetReferences {
  /** Every package of the import table. */
  hardImports: string[];
  /** Sub-levels are here. It can name the package itself. A cook empties it: see `namedPackages`. */
  softReferences: string[];
  /** Those of `hardImports` that a cook drops. Empty when the file does not say, as before 4.26. */
  editorOnlyHardImports: string[];
  /** Likewise for `softReferences`. */
  editorOnlySoftReferences: string[];
  /** Those of `hardImports` that may be absent. */
  optionalImports: string[];
  /** For a redirector, the package that it leads to. It is never among the editor-only imports. */
  redirectsTo: string | undefined;
}

export interface Tables {
  bytes: Buffer;
  summary: Summary;
  names: Names;
  objects: Objects;
}

export function readReferences(tables: Tables, assetClasses: readonly string[]): AssetReferences {
  const { bytes, summary, objects } = tables;
  const imported: string[] = [];
  objects.eachImportedPackage((name) => imported.push(name));
  const hardImports = sortedOnce(imported);
  const soft = readSoftReferences(tables);
  const use = readGameUse(bytes, summary);
  const isRedirector = assetClasses.length === 1 && assetClasses[0] === 'ObjectRedirector';
  const redirectsTo = isRedirector ? destination(tables, hardImports) : undefined;

  let [hasOptional, hasEditorOnly] = [false, false];
  for (let index = 0; index < summary.imports.count; index++) {
    hasOptional ||= objects.isOptional(-index - 1);
    hasEditorOnly ||= use?.imports(index) === false;
  }
  const unused = use && hasEditorOnly ? editorOnly(tables, hardImports, use) : [];
  const usedSoftly =
    soft.length > 0 && use ? new Set(soft.filter((_, index) => use.softReferences(index))) : undefined;
  const softReferences = sortedOnce(soft);

  return {
    hardImports,
    softReferences,
    editorOnlyHardImports: unused.filter((name) => name !== redirectsTo),
    editorOnlySoftReferences: usedSoftly ? softReferences.filter((name) => !usedSoftly.has(name)) : [],
    optionalImports: hasOptional ? optionalOnly(tables, hardImports) : [],
    redirectsTo,
  };
}

function sortedOnce(names: string[]): string[] {
  return names.length < 2 ? names : names.sort().filter((name, at) => at === 0 || name !== names[at - 1]);
}

/** One import that is used speaks for its whole package. */
function editorOnly({ summary, objects }: Tables, hardImports: readonly string[], use: GameUse): string[] {
  const unused = new Set(hardImports);
  for (let index = 0; index < summary.imports.count; index++) {
    if (use.imports(index)) unused.delete(objects.packageOfImport(-index - 1) ?? '');
  }
  return [...unused];
}

function readSoftReferences({ bytes, summary, names }: Tables): string[] {
  const { count, offset } = summary.softReferences;
  if (count < 0) throw damaged(`it claims ${count} soft references`);
  const cursor = new HeaderCursor(bytes, offset);
  const named = summary.layout.ue4 >= UE4.softReferenceNames;
  const references: string[] = [];
  while (references.length < count) {
    references.push(named ? names.at(cursor.skip(8)) : packageOf(cursor.string()));
  }
  return references;
}

function optionalOnly({ summary, objects }: Tables, hardImports: readonly string[]): string[] {
  const optional = new Set(hardImports);
  for (let object = -1; object >= -summary.imports.count; object--) {
    if (!objects.isOptional(object)) optional.delete(objects.packageOfImport(object) ?? '');
  }
  return [...optional];
}

/** A redirector can import its target's class as well, and the registry tag tells the two apart. */
function destination({ bytes, summary }: Tables, hardImports: readonly string[]): string | undefined {
  const assets = hardImports.filter((name) => !name.startsWith('/Script/'));
  if (assets.length < 2) return assets[0];
  const tag = readRegistryTag(bytes, summary, 'DestinationObject') ?? '';
  const tagged = packageOf(tag.slice(tag.search(/[ ']\//) + 1));
  return assets.includes(tagged) ? tagged : assets[0];
}
