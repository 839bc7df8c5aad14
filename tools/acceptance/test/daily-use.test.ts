import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeUe5Package } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, cli, json, scratch, ue4 } from './support/cli.js';

async function besidePackage(options) {
  const cwd = scratch();
  await writeUe5Package(join(cwd, 'build'), options);
  return cwd;
}

test('a result that a full disk swallows is a failure, and a reader that leaves is none', async () => {
  const cwd = await besidePackage();
  const shell = (line) =>
    execa('bash', ['-o', 'pipefail', '-c', `"$0" "$1" ${line}`, process.execPath, CLI], {
      cwd,
      reject: false,
    });
  for (const line of ['inspect build --json', 'list build', '--help']) {
    expect(await shell(`${line} > /dev/full`), line).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('ENOSPC'),
    });
  }
  expect(await shell('list build | true')).toMatchObject({ exitCode: 0, stderr: '' });
});

test('a full log file costs one warning, and reports go through a FIFO', async () => {
  const cwd = await besidePackage();
  const fifo = join(cwd, 'report.xml');
  execFileSync('mkfifo', [fifo]);
  const [report, xml] = await Promise.all([
    json(['inspect', 'build', '--log-file', '/dev/full', '--junit', fifo], { cwd }),
    readFile(fifo, 'utf8'),
  ]);
  expect(report.ok).toBe(true);
  expect(report.stderr.match(/nothing more is logged/g)).toHaveLength(1);
  expect([xml.includes('<testsuite'), statSync(fifo).isFIFO()]).toEqual([true, true]);
});

test("a team's file sets the gate, a flag beats it, and one map can be excused", async () => {
  const cwd = await besidePackage({
    maps: ['Town10HD_Opt', 'OpenDriveMap', { map: 'Town02', navigation: false }],
  });
  const file = join(cwd, 'carla-package.config.json');
  writeFileSync(
    file,
    JSON.stringify({ inspect: { strict: true, expectMaps: ['Town02'], html: 'out/report.html' } }),
  );
  const inspect = (...args) => json(['inspect', 'build', ...args], { cwd });
  const strict = await inspect();
  expect(strict).toMatchObject({ exitCode: 1, failed: [], warned: ['map-navigation'] });
  expect(strict.notes.at(-1)).toContain(file);
  expect(readFileSync(join(cwd, 'out/report.html'), 'utf8')).toContain('Town02');
  expect((await inspect('--no-strict')).ok).toBe(true);
  expect((await inspect('--no-config-file')).notes.join()).not.toContain(file);
  expect((await inspect('--ignore', 'map-navigation:Town02')).ok).toBe(true);
  expect((await inspect('--ignore', 'map-navigation:Town10HD_Opt')).ok).toBe(false);

  writeFileSync(file, JSON.stringify({ inspect: { expectMaps: ['Town99'] } }));
  expect((await inspect()).failed).toEqual(['maps']);
  expect((await inspect('--expect-map', 'Town02')).failed).toEqual([]);
});

test('text fits the width, with no word broken', async () => {
  const cwd = await besidePackage();
  const [wide, narrow] = await Promise.all(
    [{}, { COLUMNS: '60' }].map((env) => cli(['inspect', 'build'], { cwd, env })),
  );
  const longest = ({ stdout }) =>
    Math.max(
      ...stdout
        .split('\n')
        .filter((line) => !line.includes('/'))
        .map(({ length }) => length),
    );
  expect([longest(wide) > 60, longest(narrow) <= 60]).toEqual([true, true]);
  expect(narrow.stdout.split(/\s+/)).toEqual(wide.stdout.split(/\s+/));
});

test('clean knows all that a build leaves', async () => {
  const checkout = await ue4();
  const { artifacts, log } = await checkout.json(['build']);
  const { removable } = await checkout.json(['clean']);
  expect(removable.map(({ path }) => path)).toEqual(expect.arrayContaining([artifacts[0].path, log]));
  expect(existsSync(log)).toBe(true);
  expect((await checkout.cli(['clean', '--delete'])).stdout).toMatch(/^OK .* removed from the UE4 checkout/);
  expect([existsSync(log), readdirSync(checkout.dist)]).toEqual([false, []]);
});
