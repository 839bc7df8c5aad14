import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { CLI, freePort, HOST_CHECKS, REPOSITORY } from './cli.js';

const DEFINE_COMMAND = `carla-package() {
  case " $* " in *" --smoke "*) set -- "$@" --soak 0 ;; esac
  "$NODE" "$CLI" "$@" ${HOST_CHECKS.join(' ')}
}`;

export const readPage = (name) => readFileSync(join(REPOSITORY, `docs/${name}.md`), 'utf8');

/** The `console` blocks of a page, which hold commands and what they print. */
export const sessionsOf = (name) =>
  [...readPage(name).matchAll(/^```console\n([^]*?)^```/gm)].map(([, session]) => session);

/** A line of a page as a pattern, in which `…` stands for any text and a column may be of any width. */
function asPattern(line) {
  const escaped = line.replace(/[^\w …]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/ +/g, ' +').replaceAll('…', '.*')}$`, 'm');
}

/** Runs each command in a shell, and holds it to the lines and the verdict shown. Returns each subcommand's output. */
export async function runSession(session, { root, env, cwd = root }) {
  const variables = { ...env, NODE: process.execPath, CLI, CARLA_PORT: String(await freePort()) };
  const options = { cwd, env: variables, extendEnv: false, all: true, stdin: 'ignore', reject: false };
  const printed = {};
  for (const exchange of session.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = exchange.split('\n').filter(Boolean);
    const { all, exitCode } = await execa('bash', ['-c', `${DEFINE_COMMAND}\n${command}`], options);
    expect(exitCode, all).toBe(/^FAILED/m.test(exchange) ? 1 : 0);
    const asOnThePage = all.replaceAll(env.HOME, '/home/me').replaceAll(root, '/home/me/carla');
    for (const line of shown) expect(asOnThePage).toMatch(asPattern(line));
    printed[command.split(' ')[1]] = all;
  }
  return printed;
}

export function followPage(name, place) {
  const sessions = sessionsOf(name);
  expect(sessions).not.toEqual([]);
  return runSession(sessions.join(''), place);
}
