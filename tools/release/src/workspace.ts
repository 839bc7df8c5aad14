import { execa } from 'execa';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';

export const ROOT = join(import.meta.dirname, '../../..');
const TOOLS = join(ROOT, 'tools/release');

type Ranges = Record<string, string>;

/** The fields of a `package.json` that the release checks read. */
export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  description?: string;
  license?: string;
  engines?: Ranges;
  scripts?: Ranges;
  exports: Record<string, string | { types: string }>;
  dependencies?: Ranges;
  /** The packages that the build bundles. */
  devDependencies?: Ranges;
  optionalDependencies?: Ranges;
  peerDependencies?: Ranges;
}

export interface Package {
  folder: string;
  manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** The packages that are published, in a fixed order. */
export function publishedPackages(root = ROOT): Package[] {
  return allPackages(root).filter(({ manifest }) => manifest.private !== true);
}

/** The libraries and the apps, with the private packages that they bundle. */
export function allPackages(root = ROOT): Package[] {
  return globSync('{packages,apps}/*/package.json', { cwd: root, absolute: true })
    .sort()
    .map((file) => ({ folder: dirname(file), manifest: readManifest(dirname(file)) }));
}

/** The git tag of a released version. */
export function tagOf({ name, version }: Pick<Manifest, 'name' | 'version'>): string {
  return `${name}@${version}`;
}

/** Builds every package, or exits with the build's own output. */
export async function buildAll(): Promise<void> {
  console.log('Building');
  const { failed, all } = await execa('npm', ['run', 'build'], { cwd: ROOT, reject: false, all: true });
  if (!failed) return;
  console.error(all);
  process.exit(1);
}

/** The path of one of this folder's own tools, which are installed on first use. */
export async function releaseTool(name: 'publint' | 'attw' | 'verdaccio'): Promise<string> {
  const path = join(TOOLS, 'node_modules/.bin', name);
  if (!existsSync(path)) {
    console.log('Installing the release tools');
    await execa('npm', ['ci', '--prefix', TOOLS, '--ignore-scripts', '--include=dev'], { cwd: TOOLS });
  }
  return path;
}

/** Prints the problems and sets the exit code. */
export function conclude(problems: readonly string[], success: string): void {
  console.log(problems.length === 0 ? success : problems.join('\n'));
  process.exitCode = problems.length === 0 ? 0 : 1;
}
