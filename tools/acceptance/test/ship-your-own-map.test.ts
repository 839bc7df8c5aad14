import { join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { ue4 } from './support/cli.js';
import { addNavigationTools, BENCH, HARBOR, VALLEY } from './support/exports.js';
import { readPage, runSession } from './support/walkthrough.js';

const PAGE = readPage('ship-your-own-map');
const FILE_OR_SESSION = /`(Import\/\S+)`:\n\n```json\n([^]*?)^```|^```console\n([^]*?)^```/gm;

test('the commands of "Ship your own map" take two maps and a prop to a server, and print what it shows', async () => {
  const { root, env } = await ue4({ branch: 'ue4/0.9.16' });
  await writeTree(join(root, 'Import'), HARBOR);
  await addNavigationTools(root);
  const printed = {};

  for (const [, file, json, session = ''] of PAGE.matchAll(FILE_OR_SESSION)) {
    if (file) {
      await writeTree(join(root, 'Import'), { ...VALLEY, ...BENCH });
      await writeTree(root, { [file]: json });
    }
    Object.assign(printed, await runSession(session, { root, env }));
  }
  expect(Object.keys(printed)).toEqual(expect.arrayContaining(['lint', 'ingest', 'build', 'import', 'run']));
  expect(
    printed.build
      .split('Log: ')
      .at(-1)
      .match(/WARN +map-navigation .*Valley has no/g),
  ).toHaveLength(1);
  // The release has three props of its own.
  expect(printed.run).toContain('with the 4 declared props');
});
