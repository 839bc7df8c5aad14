import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { errorReportSchema, reportSchemas } from '@carla/report/schema';
import { createUe4Checkout, createUe58Checkout } from '@carla/stand-ins';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { runWarm } from './warm-cli.js';

export const REPOSITORY = join(import.meta.dirname, '../../../..');
export const CLI = join(REPOSITORY, 'dist/carla-package.cjs');

// These depend on the test machine, or on a stand-in being tiny.
export const HOST_CHECKS = ['--ignore', 'root-user,disk-space,memory,release-size'];

export const scratch = () => tempFolder(onTestFinished);

/** Starts the built CLI with nothing of the test's own environment but PATH. */
export function cli(args, { env = {}, ...options } = {}) {
  return execa(process.execPath, [CLI, ...args], {
    cwd: '/',
    env: { PATH: process.env.PATH, ...env },
    extendEnv: false,
    reject: false,
    forceKillAfterDelay: false,
    ...options,
  });
}

/** Runs a command under --json. It gets a new process only when its options need one. */
export async function json([command, ...args], options = {}) {
  const line = [command, '--json', ...HOST_CHECKS, ...args];
  const { cwd = '/', env = {}, ...more } = options;
  const needsNewProcess = Object.keys(more).length > 0 || 'NODE_OPTIONS' in env;
  const where = { cwd, env: { PATH: process.env.PATH, ...env } };
  return readReport(command, await (needsNewProcess ? cli(line, options) : runWarm(CLI, line, where)));
}

/** Holds what a command printed under --json to the published schema and the rules of every report. */
export function readReport(command, { stdout, stderr, exitCode }) {
  const report = JSON.parse(stdout);
  expect((report.error ? errorReportSchema : reportSchemas[command]).parse(report)).toEqual(report);
  expect(report.error?.code).not.toBe('internal');
  expect(exitCode === 0).toBe(report.ok);
  const withStatus = (status) => report.findings.filter((finding) => finding.status === status);
  for (const finding of [...withStatus('warn'), ...withStatus('fail')]) expect(finding.fix).toBeTruthy();
  return {
    ...report,
    exitCode,
    stderr,
    failed: [...new Set(withStatus('fail').map(({ id }) => id))],
    warned: [...new Set(withStatus('warn').map(({ id }) => id))],
    about: (id) =>
      report.findings
        .filter((finding) => finding.id === id)
        .map(({ message, fix }) => `${message} ${fix ?? ''}`)
        .join('\n'),
  };
}

function inside(standIn, project) {
  const { root } = standIn;
  const options = (env, more) => ({ cwd: root, env: { ...standIn.env, ...env }, ...more });
  return {
    ...standIn,
    project: join(root, project),
    content: join(root, project, 'Content'),
    gameIni: join(root, project, 'Config/DefaultGame.ini'),
    json: (args, env = {}, more = {}) => json(args, options(env, more)),
    cli: ([command, ...args], env = {}, more = {}) =>
      cli([command, ...HOST_CHECKS, ...args], options(env, more)),
    git: async (...args) => (await execa('git', args, options())).stdout,
  };
}

export async function ue4(options = {}, folder = scratch()) {
  return {
    ...inside(await createUe4Checkout(folder, options), 'Unreal/CarlaUE4'),
    dist: join(folder, 'carla/Dist'),
  };
}

export async function ue58(options = {}, folder = scratch()) {
  const checkout = inside(await createUe58Checkout(folder, options), 'Unreal/CarlaUnreal');
  const cacheFile = join(
    checkout.root,
    'Build',
    options.preset === null ? '' : (options.preset ?? 'Release'),
    'CMakeCache.txt',
  );
  const cached = (name) => new RegExp(`^${name}:\\w+=(.*)$`, 'm').exec(readFileSync(cacheFile, 'utf8'))?.[1];
  return { ...checkout, cacheFile, cached, output: join(cacheFile, '../Package') };
}

export function edit(file, from, to) {
  const text = readFileSync(file, 'utf8');
  expect(text).toMatch(from);
  writeFileSync(file, text.replace(from, to));
}

export const touchContent = (file) => appendFileSync(file, '\n');

export function isRunning(pid) {
  const stat = `/proc/${pid}/stat`;
  return existsSync(stat) && !/\) [ZX] /.test(readFileSync(stat, 'latin1'));
}

/** The first of three ports that were free a moment ago, below the range that the system hands out. */
export async function freePort() {
  const isFree = (port) =>
    new Promise((resolve) => {
      const server = createServer().once('error', () => resolve(false));
      server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
    });
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 9000);
    if ((await Promise.all([0, 1, 2].map((offset) => isFree(port + offset)))).every(Boolean)) return port;
  }
}
