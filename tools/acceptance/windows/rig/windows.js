// Starts Windows programs: directly on Windows, and through Wine elsewhere. The tests themselves run in the host's Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const REPOSITORY = join(import.meta.dirname, '../../../..');
export const UNDER_WINE = process.platform !== 'win32';
export const CACHE = resolve(
  process.env.CARLA_WINDOWS_CACHE || join(REPOSITORY, 'node_modules/.cache/windows'),
);

/** The variables that select our own prefix, so that no other Wine on the machine is touched. */
export const WINE_ENV = {
  WINEPREFIX: join(CACHE, 'prefix'),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES:
    'mscoree,mshtml,winemenubuilder.exe=;cmd.exe,taskkill.exe,tasklist.exe,where.exe,findstr.exe=n',
  LANG: 'C.UTF-8',
};

/** A path of the host as a Windows program sees it. */
export const windowsPath = (path) => (UNDER_WINE ? `Z:${path.replaceAll('/', '\\')}` : path);

/** A path that a Windows program printed, as the host sees it. */
export const hostPath = (path) => (UNDER_WINE ? path.replace(/^Z:/i, '').replaceAll('\\', '/') : path);

export const NODE = UNDER_WINE ? windowsPath(join(CACHE, 'bin/node.exe')) : process.execPath;
export const CLI = windowsPath(join(REPOSITORY, 'dist/carla-package.cjs'));

const TOOL_FOLDERS = ['bin', 'cmake/bin', 'python'].map((folder) => windowsPath(join(CACHE, folder)));

/**
 * Starts a Windows program. `cwd` is a path of the host, and `env.PATH` is put before the folders of Node, make, CMake,
 * Ninja and Python.
 *
 * @returns `kill`, which signals that one process, and `result`, a promise of its exit code and output
 */
export function start(program, args, { cwd = tmpdir(), env: { PATH, ...env } = {} } = {}) {
  // Windows Node cannot write to a Linux pipe.
  const folder = mkdtempSync(join(tmpdir(), 'carla-output-'));
  const files = ['stdout', 'stderr'].map((name) => join(folder, name));
  const descriptors = files.map((file) => openSync(file, 'w'));
  const options = { cwd, stdio: ['ignore', ...descriptors] };
  const joined = (...folders) => folders.filter(Boolean).join(';');
  const child = UNDER_WINE
    ? spawn('wine', [program, ...args], {
        ...options,
        env: { ...env, ...WINE_ENV, PATH: process.env.PATH, WINEPATH: joined(PATH, ...TOOL_FOLDERS) },
      })
    : spawn(program, args, {
        ...options,
        env: { ...process.env, ...env, PATH: joined(PATH, ...foldersWithoutShell()) },
      });
  descriptors.forEach((descriptor) => closeSync(descriptor));

  const result = once(child, 'exit').then(([exitCode]) => {
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    return { exitCode, stdout, stderr };
  });
  return { kill: (signal) => child.kill(signal), result };
}

// make hands batch files to any sh.exe that it finds, and CARLA's users have to take it off PATH too.
function foldersWithoutShell() {
  return process.env.PATH.split(';').filter((folder) => !existsSync(join(folder, 'sh.exe')));
}

/** Runs a Windows program to its end. */
export function run(program, args, options) {
  return start(program, args, options).result;
}
