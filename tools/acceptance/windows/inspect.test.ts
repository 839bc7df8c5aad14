import { join } from 'node:path';
import { writeUe4Release } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { json as jsonOnHost, scratch } from '../test/support/cli.js';
import { json } from './cli.js';

test('a release gets the same findings on Windows as on the host', async () => {
  const cwd = scratch();
  await writeUe4Release(join(cwd, 'release'), { platform: 'Windows' });
  const statuses = ({ findings }) => findings.map(({ id, status }) => [id, status]);

  const report = await json(['inspect', 'release'], { cwd });
  expect(report).toMatchObject({ verdict: 'ok', package: { platform: 'Windows' } });
  expect(statuses(report)).toEqual(statuses(await jsonOnHost(['inspect', 'release'], { cwd })));
});
