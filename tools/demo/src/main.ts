import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createUe4Checkout, createUe58Checkout, type StandIn } from '@carla/stand-ins';
import { globSync } from 'tinyglobby';

const CLI = join(import.meta.dirname, '../../../dist/carla-package.cjs');
const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 1048576\n`;
const asRoot = process.getuid?.() === 0;

function say(text: string): void {
  console.log(`\n=== ${text}\n`);
}

/** Runs the real CLI in a stand-in, and stops the demo unless it ends as the story says. */
function show({ root, env }: StandIn, args: string[], expectedExitCode: number): void {
  const words = [...args, ...(asRoot ? ['--ignore', 'root-user'] : [])];
  console.log(`$ carla-package ${words.join(' ')}`);
  // The stand-in's environment alone, so that the user's CARLA variables cannot point the demo at a real checkout.
  const { status } = spawnSync(process.execPath, [CLI, ...words], {
    cwd: root,
    env: { TERM: process.env.TERM, NO_COLOR: process.env.NO_COLOR, CI: process.env.CI, ...env },
    stdio: 'inherit',
  });
  console.log(`(exit code ${String(status)})`);
  if (status !== expectedExitCode) throw new Error(`The demo expected exit code ${expectedExitCode}.`);
}

function find(root: string, glob: string): string {
  const [path] = globSync(glob, { cwd: root, absolute: true, onlyFiles: false, expandDirectories: false });
  if (path === undefined) throw new Error(`The demo's build left no ${glob}.`);
  return path;
}

console.log('This demo runs the real carla-package CLI, make and CMake on two miniature CARLA checkouts.');
console.log('Unreal Engine is a stand-in here, so a build takes a second and its release is tiny.');
if (asRoot) console.log('The real engine refuses root and the stand-in does not, so that check is ignored.');

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'carla-demo-')));
try {
  const ue4 = await createUe4Checkout(join(folder, 'ue4'));
  const ue58 = await createUe58Checkout(join(folder, 'ue58'));

  say('1. UE4: make package, then open the release and check it');
  show(ue4, ['build'], 0);

  say('2. Every file is still there, but one road file is a Git LFS pointer and one map is cut short');
  const release = find(ue4.root, 'Dist/CARLA_*/LinuxNoEditor');
  writeFileSync(find(release, '**/Town01.xodr'), LFS_POINTER);
  truncateSync(find(release, '**/Town02.uexp'), 8);
  show(ue4, ['inspect', relative(ue4.root, release)], 1);

  say('3. UE 5.8: the default scope holds Town15, so this build is refused before it starts');
  show(ue58, ['build'], 1);

  say('4. UE 5.8: a sound scope is configured, cooked and checked');
  show(ue58, ['build', '--maps', 'Town10HD_Opt,Town_C'], 0);

  say('5. A green build is caught: CARLA exits 0, but a map is missing and the .ucas is stale');
  ue58.setFaults(['missing-map', 'stale-ucas']);
  show(ue58, ['build', '--clean'], 1);

  say('Done. The engine was a stand-in. To run the CLI itself: npm start -- --help');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
