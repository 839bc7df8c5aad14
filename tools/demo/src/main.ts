import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createUe4Checkout, type StandIn } from '@carla/stand-ins';
import { globSync } from 'tinyglobby';
import { newOutputFolder } from './output-folder.js';

const REPOSITORY = join(import.meta.dirname, '../../..');
const CLI = join(REPOSITORY, 'dist/carla-package.cjs');
const OUTPUT = newOutputFolder(join(REPOSITORY, 'demo-output'));
const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 1048576\n`;

// The branch gives the archives their names.
const VERSION = '0.9.16';
const RELEASE = `CARLA_${VERSION}.tar.gz`;
const ADD_ON = `BigTown_${VERSION}.tar.gz`;

// The real engine refuses to run as root, but the stand-in does not.
const BUILD = ['build', '--dest', '.', ...(process.getuid?.() === 0 ? ['--ignore', 'root-user'] : [])];

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'carla-demo-')));
try {
  const checkout = await createUe4Checkout(scratch, { branch: `ue4/${VERSION}` });
  keepThreeTowns(checkout);
  tellStory(checkout);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function tellStory(checkout: StandIn): void {
  const show = (heading: string, args: string[], exitCode = 0): void => {
    console.log(`\n=== ${heading}\n$ carla-package ${args.join(' ')}`);
    console.log(run(checkout, args, exitCode).replaceAll('\n\n', '\n').trimEnd());
  };
  console.log(
    'This is the real CLI on a miniature CARLA checkout. Unreal Engine is a stand-in, so the release is tiny.',
  );

  show('1. Build a release. It is checked before and after the cook.', BUILD);

  run(checkout, ['install', RELEASE, 'good']);
  cpSync(join(OUTPUT, 'good'), join(OUTPUT, 'broken'), { recursive: true, preserveTimestamps: true });
  writeFileSync(find('broken/**/Town01.xodr'), LFS_POINTER);
  truncateSync(find('broken/**/Town02.uexp'), 8);
  show(
    '2. Catch a broken package. In this copy every file is present, but we damaged two.',
    ['inspect', 'broken', '--html', 'report.html'],
    1,
  );

  show('3. Compare it with the good copy.', ['diff', 'good', 'broken']);

  run(checkout, ['define', 'BigTown', '--map', 'Town15']);
  run(checkout, [...BUILD, '--packages', 'BigTown']);
  show('4. Import a map into the good copy. We built Town15 as the add-on BigTown.', [
    'import',
    ADD_ON,
    'good',
  ]);

  const folder = relative(process.env.INIT_CWD ?? REPOSITORY, OUTPUT) || '.';
  console.log(`
=== Done. The packages and report.html are in ${folder}/. They hold no server that could boot. Try:
npm start -- inspect ${folder}/good --verbose
npm start -- size ${folder}/${RELEASE}
npm start -- diff ${folder}/${RELEASE} ${folder}/good`);
}

/** CARLA cooks twelve towns by default, and their tables would fill the screen. */
function keepThreeTowns({ root, env }: StandIn): void {
  const ini = join(root, 'Unreal/CarlaUE4/Config/DefaultGame.ini');
  const otherTowns = /^\+MapsToCook=.*\/Town(?!01"|02"|10HD_Opt").*\r?\n/gm;
  writeFileSync(ini, readFileSync(ini, 'utf8').replace(otherTowns, ''));
  const author = ['-c', 'user.name=Demo', '-c', 'user.email=demo@example.com'];
  execFileSync('git', [...author, 'commit', '--all', '--message', 'Cook three towns'], { cwd: root, env });
}

/** Runs the CLI in the output folder and returns its report. An exit code that the story does not expect stops the demo. */
function run({ root, env }: StandIn, args: string[], exitCode = 0): string {
  // Only the stand-in's variables are passed on, so that the user's own cannot point the demo at a real checkout.
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd: OUTPUT,
    env: { ...env, CARLA_UE4_ROOT: root },
    encoding: 'utf8',
  });
  if (status === exitCode) return stdout;
  throw new Error(`"${args.join(' ')}" exited with ${String(status)}, not ${exitCode}:\n${stderr}${stdout}`);
}

function find(glob: string): string {
  const [path] = globSync(glob, { cwd: OUTPUT, absolute: true });
  if (path === undefined) throw new Error(`The demo's build left no ${glob}.`);
  return path;
}
