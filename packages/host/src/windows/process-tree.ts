import { Refusal } from '@carla/kit';
import { execa } from 'execa';
import { drain } from '../drain.js';
import type { Environment } from '../environment.js';
import type { ProcessGroup, ProgramSetting } from '../process-group.js';
import { launchOf } from './command-line.js';
import { findWindowsProgram, systemProgram } from './programs.js';

// Windows finds a process's descendants only while that process lives. So the keeper, a second Node, starts the
// program in a hidden console, where Ctrl-C cannot end it first. It ends the tree when its input closes, which also
// happens when we are killed. It is the program's parent, so the id cannot have passed to another process.
const KEEPER = `
const { spawn, spawnSync } = require('node:child_process');
require('node:readline').createInterface(process.stdin).once('line', (line) => {
  const { file, args, taskkill, ...options } = JSON.parse(line);
  const child = spawn(file, args, { ...options, stdio: ['ignore', 1, 1], windowsHide: true });
  child.on('exit', (code) => process.exit(code ?? 1));
  child.on('error', ({ message }) => process.stdout.write(message + '\\n', () => process.exit(127)));
  process.stdin.on('close', () => {
    spawnSync(taskkill, ['/PID', String(child.pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
    child.kill();
  });
});`;

/** `startProcessGroup` on Windows. */
export async function startProcessTree(
  program: string,
  args: readonly string[],
  { cwd, env, onOutput }: ProgramSetting,
): Promise<ProcessGroup> {
  const path = findWindowsProgram(program, env);
  if (path === undefined)
    throw new Refusal('io', `${program} could not be started.`, 'Install it, and put it on PATH.');
  const order = { ...launchOf(path, args, env), cwd, env, taskkill: systemProgram('taskkill.exe', env) };
  const keeper = execa(process.execPath, ['-e', KEEPER], {
    detached: true,
    reject: false,
    buffer: false,
    stderr: 'ignore',
    extendEnv: false,
  });
  const { pid } = keeper;
  if (pid === undefined) {
    const fix = 'Check that this user may start more processes.';
    throw new Refusal('io', `${program} could not be started.`, fix, { cause: await keeper });
  }
  const exited = new AbortController();
  const gone = new Promise((resolve) => keeper.once('exit', resolve)).then(() => exited.abort());
  keeper.stdout.on('data', onOutput);
  keeper.stdin.write(`${JSON.stringify(order)}\n`);

  const stop: ProcessGroup['stop'] = async () => {
    keeper.stdin.end();
    await gone;
    await drain(keeper.stdout);
    return { status: (await keeper).exitCode ?? 'unknown', killed: false };
  };
  let stopping: ReturnType<typeof stop> | undefined;
  return { pid, exited: exited.signal, stop: () => (stopping ??= stop()) };
}

/** Ends a child of this process that is still running, with all that it started. */
export async function killTree(pid: number, env: Environment): Promise<void> {
  await execa(systemProgram('taskkill.exe', env), ['/PID', String(pid), '/T', '/F'], { reject: false });
}
