import { execa } from 'execa';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest, releaseTool, ROOT, type Package } from '../workspace.js';

const ALLOWED =
  /^(?:package\.json|README\.md|CHANGELOG\.md|SKILL\.md|LICENSE|[\w-]+\.schema\.json|(?:dist|bin|schemas)\/.+)$/;

/** Packs a built package into `scratch`, and checks the tarball as its users would get it. */
export async function tarballProblems({ folder, manifest }: Package, scratch: string): Promise<string[]> {
  const packed = await execa('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', scratch], {
    cwd: folder,
  });
  const [{ filename, files }] = JSON.parse(packed.stdout) as [
    { filename: string; files: { path: string }[] },
  ];
  const paths = files.map(({ path }) => path);
  const licence = (at: string): string => readFileSync(join(at, 'LICENSE'), 'utf8');
  const root = readManifest(ROOT);

  const problems = [
    !paths.includes('README.md') && 'has no README.md',
    !(paths.includes('LICENSE') && licence(folder) === licence(ROOT)) && 'needs a copy of the root LICENSE',
    manifest.license !== root.license && `needs "license": "${root.license ?? ''}"`,
    manifest.engines?.node !== root.engines?.node && 'needs the "engines" of the root package.json',
    './internal' in manifest.exports && 'exports /internal, which cannot be versioned',
    manifest.description === undefined && 'has no "description"',
    manifest.scripts?.prepack === undefined && 'has no "prepack" script, so it could be published unbuilt',
    ...paths.filter((path) => !ALLOWED.test(path)).map((path) => `would publish ${path}`),
  ].filter((problem) => problem !== false);

  const tarball = join(scratch, filename);
  const linters = [
    ['publint', ['run', tarball, '--strict']],
    ['attw', [tarball, '--profile', 'esm-only', '--no-definitely-typed', '--format', 'ascii']],
  ] as const;
  for (const [name, args] of linters) {
    const { failed, all } = await execa(await releaseTool(name), args, { reject: false, all: true });
    if (failed) problems.push(`fails ${name}:\n${all}`);
  }
  return problems;
}
