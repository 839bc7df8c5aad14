import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { serveFolder } from '@carla/fixtures';
import { build } from '@carla/packaging';
import { expect, onTestFinished, test } from 'vitest';
import { edit, freePort, HOST_CHECKS, REPOSITORY, scratch, ue4, ue58 } from './support/cli.js';

const PAGE = readFileSync(join(REPOSITORY, 'docs/publish-a-release.md'), 'utf8');
// Each of the page's commands, with the output that it shows for it.
const STEPS = [...PAGE.matchAll(/^```sh\ncarla-package ([^`]*)```\n(?:\n```text\n([^`]*)```)?/gm)].map(
  ([, command, output = '']) => ({ command: command.replaceAll('\\\n', ' ').trim(), output }),
);

const LINES = [
  {
    line: 'UE4',
    async create() {
      const checkout = await ue4();
      edit(checkout.gameIni, /^\+MapsToCook=.*\/Town(?!01_Opt|10HD_Opt)\w+"\)\r?\n/gm, '');
      return checkout;
    },
    launcher: 'CarlaUE4.sh',
    lastWeek: {},
    loseMap: ({ gameIni }) => edit(gameIni, /^\+MapsToCook=.*\/Town01_Opt"\)\r?\n/m, ''),
    env: { ROS2: '0' },
    content: '20250912_2171890',
  },
  {
    line: 'UE 5.8',
    create: () => ue58({ state: '1.0' }),
    launcher: 'CarlaUnreal.sh',
    lastWeek: { maps: ['Town10HD_Opt', 'Town01_Opt'] },
    loseMap: () => undefined,
    env: { MAPS: 'Town10HD_Opt' },
    content: expect.stringMatching(/^[0-9a-f]{40}$/),
  },
];

/** Text without its figures and its layout, since the page shows the sizes and times of a real release. */
const alike = (text) => text.replace(/[\d.,]*\d( [kMG]?B)?/g, '0').replace(/\s+/g, ' ');

test.each(LINES)(
  "a maintainer's week on $line, by the commands of the manual",
  async (line) => {
    const [checkout, home] = [await line.create(), scratch()];
    const read = (file) => readFileSync(join(home, 'releases', file), 'utf8');
    const lastWeek = await build({
      ...line.lastWeek,
      root: checkout.root,
      env: checkout.env,
      ros2: false,
      ignore: HOST_CHECKS[1].split(','),
      dest: join(home, 'releases/week11'),
    });
    expect(lastWeek.verdict).toBe('ok');
    const name = basename(lastWeek.artifacts[0].path, '.tar.gz');
    line.loseMap(checkout);

    const server = await serveFolder(join(home, 'releases'), { ranges: false });
    onTestFinished(server.close);
    const env = { ...line.env, CARLA_PORT: String(await freePort()) };
    const here = (text) =>
      text
        .replaceAll('Carla-1.0-Linux-Shipping', name)
        .replaceAll('http://127.0.0.1:8000', server.url)
        .replaceAll('~/', `${home}/`);
    const exitCodes = [];
    for (const { command, output } of STEPS) {
      const args = here(command).split(/\s+/);
      const quickly = args.includes('--smoke') ? ['--soak', '0'] : [];
      const { exitCode, stdout, stderr } = await checkout.cli([...args, ...quickly], env);
      exitCodes.push(exitCode);
      for (const shown of line.line === 'UE 5.8' ? here(output).split('\n') : [])
        expect.soft(alike(stdout), stderr).toContain(alike(shown).replace(/ ?…$/, '').trim());
    }
    expect(exitCodes).toEqual([0, 1, 0, 0, 0]);

    const receipt = JSON.parse(read(`week12/${name}.receipt.json`));
    expect(receipt.contentVersion ?? receipt.commits.content).toEqual(line.content);
    const notes = read('week12/notes.md');
    expect(notes).toContain('| lost | map `Town01_Opt` |');
    for (const page of [notes, read('week12/build.html')]) {
      const facts = [receipt.createdAt.slice(0, 10), receipt.archive.sha256, receipt.package.wheels[0].name];
      for (const fact of [...facts, 'Spawn points']) expect(page).toContain(fact);
      for (const folder of [home, checkout.root]) expect(page).not.toContain(folder);
    }
    // CARLA's Dockerfile starts the launcher at the top of its context.
    expect(['Dockerfile', line.launcher].filter((file) => !existsSync(join(home, 'carla', file)))).toEqual(
      [],
    );
  },
  180_000,
);
