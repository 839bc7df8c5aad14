// What an installed CLI has to do with no flags. All of it needs the Oodle decoder that is installed with it.
import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CORPUS, HAS_CORPUS, writePak } from '@carla/fixtures';
import type { BuildReport, InspectReport, ListReport, Report } from '@carla/report';
import { createUe58Checkout, type StandIn } from '@carla/stand-ins';
import { execa } from 'execa';

/** Runs the CLI, checks its exit code and gives its report. */
type Cli = <T extends Report>(args: string[], exitCode?: number) => Promise<T>;

/** The part of the corpus's `expected.json` that is used here. */
interface Expected {
  keys: Record<string, string>;
  containers: Record<string, { list: string; key?: string | null }>;
  lists: Record<string, { sha256: string }[]>;
}

/** Uses the CLI at `program` from the folder `cwd`, and gives the path of a sound archive that it built. */
export async function useCli(program: string, cwd: string): Promise<string> {
  const standIn = await createUe58Checkout(join(cwd, 'stand-in'), { state: '1.0' });
  const cli: Cli = async <T>(args: string[], exitCode = 0): Promise<T> => {
    const options = { cwd, env: standIn.env, extendEnv: false, reject: false };
    const result = await execa(program, [...args, '--json'], options);
    assert.equal(result.exitCode, exitCode, `${args.join(' ')}\n${result.stdout}\n${result.stderr}`);
    return JSON.parse(result.stdout) as T;
  };
  if (HAS_CORPUS) await verifyCorpus(cli);
  else console.log('Skipped the engine-made containers, since there is no corpus.');
  const archive = await buildAndProve(cli, standIn);
  await failCutRoads(cli, archive, cwd);
  return archive;
}

async function verifyCorpus(cli: Cli): Promise<void> {
  const { keys, containers, lists } = JSON.parse(
    readFileSync(join(CORPUS, 'expected.json'), 'utf8'),
  ) as Expected;
  const oodle = Object.entries(containers).filter(([name]) => name.includes('Oodle'));
  assert.ok(oodle.length > 0);
  for (const [name, { list, key }] of oodle) {
    const input = [join(CORPUS, name), ...(key ? ['--aes-key', keys[key] ?? ''] : [])];
    assert.equal((await cli<InspectReport>(['inspect', ...input])).depth, 'full', name);
    const { entries } = await cli<ListReport>(['list', ...input, '--sha256']);
    assert.deepEqual(
      entries.map(({ sha256 }) => sha256),
      lists[list]?.map(({ sha256 }) => sha256),
    );
  }
  console.log(`Every hash of ${oodle.length} engine-made Oodle containers is verified.`);
}

async function buildAndProve(cli: Cli, { root }: StandIn): Promise<string> {
  // CI may run as root, which the real engine refuses and the stand-in does not.
  const build = ['build', '--root', root, '--maps', 'Town_C', '--ignore', 'root-user'];
  const [archive] = (await cli<BuildReport>(build)).artifacts.filter(({ path }) => path.endsWith('.tar.gz'));
  assert.ok(archive);
  const report = await cli<InspectReport>(['inspect', archive.path]);
  assert.equal(report.depth, 'full');
  assert.ok(report.package?.maps.some((map) => map.name === 'Town_C' && map.roads));
  console.log('The 5.8 stand-in is built and proven.');
  return archive.path;
}

/** Cuts the road file inside the `.pak` and keeps the container sound, so that only decoding shows the fault. */
async function failCutRoads(cli: Cli, archive: string, cwd: string): Promise<void> {
  await execa('tar', ['-xzf', archive], { cwd });
  const folder = join(cwd, basename(archive, '.tar.gz'));
  const pak = join(folder, 'CarlaUnreal/Content/Paks/pakchunk0-Linux.pak');
  const files = join(cwd, 'pak-files');
  await cli(['extract', pak, '--out', files]);
  const { entries } = await cli<ListReport>(['list', pak]);
  const roads = entries.find(({ path }) => path.endsWith('/Town_C.xodr'));
  assert.ok(roads);
  truncateSync(join(files, roads.path), Math.floor(roads.size / 2));
  const contents = entries.map(({ path }) => ({ path, content: readFileSync(join(files, path)) }));
  writePak(pak, contents, { method: 'Oodle' });

  const { findings } = await cli<InspectReport>(['inspect', folder], 1);
  assert.deepEqual(
    findings.filter(({ status }) => status === 'fail').map(({ id }) => id),
    ['map-roads'],
  );
  console.log('That package fails once its roads are cut.');
}
