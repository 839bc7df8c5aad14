// Checks every package as it would be published: its files, its dependencies, publint and are-the-types-wrong.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dependencyProblems } from './packages/dependencies.js';
import { readImports } from './packages/imports.js';
import { tarballProblems } from './packages/tarball.js';
import { withScratch } from './scratch.js';
import { allPackages, buildAll, conclude, publishedPackages, ROOT } from './workspace.js';

await buildAll();
const packages = publishedPackages();
const around = {
  versions: new Map(packages.map(({ manifest }) => [manifest.name, manifest.version])),
  privatePackages: allPackages().flatMap(({ manifest }) => (manifest.private === true ? [manifest] : [])),
  typePackages: new Set(readdirSync(join(ROOT, 'node_modules/@types')).map((name) => `@types/${name}`)),
};

const problems: string[] = [];
await withScratch(async (scratch) => {
  for (const { folder, manifest } of packages) {
    console.log(`Checking ${manifest.name}`);
    const found = [
      ...dependencyProblems(manifest, readImports(folder), around),
      ...(await tarballProblems({ folder, manifest }, scratch)),
    ];
    problems.push(...found.map((problem) => `${manifest.name} ${problem}`));
  }
});
conclude(problems, `All ${packages.length} packages are fit to publish.`);
