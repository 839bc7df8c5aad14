import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, freePort, HOST_CHECKS, REPOSITORY, ue4 } from './support/cli.js';
import { addNavigationTools, BENCH, HARBOR, VALLEY } from './support/exports.js';

const PAGE = readFileSync(join(REPOSITORY, 'docs/ship-your-own-map.md'), 'utf8');
const FILE_OR_SESSION = /`(Import\/\S+)`:\n\n```json\n([^]*?)^```|^```console\n([^]*?)^```/gm;
const DEFINE_COMMAND = `carla-package() {
  if [ "$1" = run ]; then set -- "$@" --soak 0; fi
  "$NODE" "$CLI" "$@" ${HOST_CHECKS.join(' ')}
}`;

/** A line of the page as a pattern, in which `…` stands for any text. */
const asPattern = (line) => new RegExp(`^${line.replace(/[^\w …]/g, '\\$&').replaceAll('…', '.*')}$`, 'm');

test('the commands of "Ship your own map" take two maps and a prop to a server, and print what it shows', async () => {
  const { root, env } = await ue4({ branch: 'ue4/0.9.16' });
  const variables = { ...env, NODE: process.execPath, CLI, CARLA_PORT: String(await freePort()) };
  await writeTree(join(root, 'Import'), HARBOR);
  await addNavigationTools(root);
  const printed = {};

  for (const [, file, json, session = ''] of PAGE.matchAll(FILE_OR_SESSION)) {
    if (file) {
      await writeTree(join(root, 'Import'), { ...VALLEY, ...BENCH });
      await writeTree(root, { [file]: json });
    }
    for (const exchange of session.split(/^\$ /m).slice(1)) {
      const [command, ...shown] = exchange.split('\n').filter(Boolean);
      const options = { cwd: root, env: variables, extendEnv: false, all: true, stdin: 'ignore' };
      const { all } = await execa('bash', ['-c', `${DEFINE_COMMAND}\n${command}`], options);
      for (const line of shown) expect(all.replaceAll(root, '/home/me/carla')).toMatch(asPattern(line));
      printed[command.split(' ')[1]] = all;
    }
  }
  expect(Object.keys(printed)).toEqual(expect.arrayContaining(['lint', 'ingest', 'build', 'import', 'run']));
  // The release has three props of its own.
  expect(printed.run).toContain('with the 4 declared props');
});
