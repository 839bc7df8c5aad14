import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Content } from '@carla/env-probe';
import { listFolder } from '@carla/env-probe/internal';
import { MAX_DEFINITION_BYTES, parseDefinition, type ParsedDefinition } from '@carla/package-json-schema';
import { PackagingError } from '@carla/report';

export const SUFFIX = '.Package.json';

/** A definition as read, with what its prop folders hold. */
export interface LoadedDefinition extends ParsedDefinition {
  file: string;
  /** Asset names by package folder, such as `/Game/Park/Static`. */
  assets: Map<string, string[]>;
}

/** A package name and the definition that CARLA would find for it. */
export interface NamedDefinition {
  name: string;
  /** Undefined unless exactly one file has that name. */
  definition: LoadedDefinition | undefined;
}

/** The definitions that CARLA could take for a name, relative to `Content/`. Its search may ignore case. */
export function definitionsNamed(name: string, content: Content): string[] {
  return content.definitions.filter(
    (path) => posix.basename(path).toLowerCase() === `${name}${SUFFIX}`.toLowerCase(),
  );
}

export function loadDefinition(name: string, content: Content): NamedDefinition {
  const [only, ...others] = definitionsNamed(name, content);
  const unique = only !== undefined && others.length === 0;
  return { name, definition: unique ? readDefinition(join(content.folder, only), content) : undefined };
}

export function readDefinition(file: string, content: Content | undefined): LoadedDefinition {
  const stats = statSync(file);
  if (stats.isDirectory()) {
    throw new PackagingError('usage', `${file} is a folder.`, { fix: `Give a *${SUFFIX} file.` });
  }
  // The parser words the refusal of an oversized file; it need not see all of it.
  const source =
    stats.size > MAX_DEFINITION_BYTES ? new Uint8Array(MAX_DEFINITION_BYTES + 1) : readFileSync(file);
  return withAssets(file, source, content);
}

export function withAssets(
  file: string,
  source: string | Uint8Array,
  content: Content | undefined,
): LoadedDefinition {
  const parsed = parseDefinition(source, { file });
  const folders = new Set(parsed.props.map(({ packagePath }) => posix.dirname(packagePath)));
  const assets = new Map<string, string[]>();
  for (const folder of folders) {
    if (!content || !`${folder}/`.startsWith('/Game/')) continue;
    const names = listFolder(join(content.folder, folder.slice('/Game'.length))).filter((name) =>
      name.endsWith('.uasset'),
    );
    assets.set(
      folder,
      names.map((name) => posix.basename(name, '.uasset')),
    );
  }
  return { ...parsed, file, assets };
}
