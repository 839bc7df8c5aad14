import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveFolder, tarFolder, writeUe4AssetPackage, writeUe4Release, zipFolder } from '@carla/fixtures';
import { expect, it, onTestFinished } from 'vitest';
import { cli, json, scratch } from './support/cli.js';

it('installs a release and imports an add-on from URLs, and repeats none of their secrets', async () => {
  const [served, cwd] = [scratch(), scratch()];
  await zipFolder((await writeUe4Release(scratch())).folder, join(served, 'CARLA_0.9.16.zip'));
  await tarFolder((await writeUe4AssetPackage(scratch())).folder, join(served, 'Park_0.9.16.tar.gz'));
  const server = await serveFolder(served);
  onTestFinished(() => server.close());
  const urlOf = (name) => `${server.url.replace('//', '//ann:s3cret@')}/${name}?token=s3cret`;
  const logged = (...args) => json([...args, '--log-file', 'log'], { cwd });

  const results = [
    await logged('install', urlOf('CARLA_0.9.16.zip'), 'carla'),
    await logged('import', urlOf('Park_0.9.16.tar.gz'), 'carla'),
    await logged('list', urlOf('absent.zip')),
  ];
  expect(results).toMatchObject([
    { ok: true, folder: join(cwd, 'carla') },
    { ok: true, addons: [{ archive: 'Park_0.9.16.tar.gz' }] },
    { error: { code: 'not-found', message: expect.stringContaining(`${server.url}/absent.zip`) } },
  ]);
  const mistyped = await cli([urlOf('a.zip')]);
  expect(mistyped.stderr).toContain(`${server.url}/a.zip`);
  expect(JSON.stringify([results, mistyped.stderr, readFileSync(join(cwd, 'log'), 'utf8')])).not.toMatch(
    /s3cret/,
  );
});
