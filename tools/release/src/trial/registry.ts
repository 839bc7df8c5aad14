import { execa } from 'execa';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { releaseTool, type Manifest } from '../workspace.js';

const START_TIMEOUT_MS = 60_000;

/** A registry on the loopback interface that holds only the `@carla` scope and has no uplink. */
export interface Registry {
  url: string;
  /** The `.npmrc` that sends the scope to it and leaves every other package to the user's own settings. */
  npmrc: string;
}

/** Runs a job against a verdaccio of its own, which stores its packages in `scratch`. */
export async function withRegistry(
  scratch: string,
  job: (registry: Registry) => Promise<void>,
): Promise<void> {
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const config = join(scratch, 'verdaccio.yaml');
  await writeFile(
    config,
    JSON.stringify({
      storage: join(scratch, 'storage'),
      web: { enable: false },
      uplinks: {},
      packages: { '@carla/*': { access: '$all', publish: '$all' } },
      log: { type: 'stdout', level: 'error' },
    }),
  );
  const server = execa(await releaseTool('verdaccio'), ['--config', config, '--listen', address], {
    reject: false,
    all: true,
  });
  try {
    for (const deadline = Date.now() + START_TIMEOUT_MS; !(await answers(url));) {
      if (server.exitCode !== null) throw new Error(`verdaccio exited:\n${(await server).all}`);
      if (Date.now() > deadline) throw new Error('verdaccio did not start in time.');
      await setTimeout(200);
    }
    // npm will not publish without a token, although this registry asks for none.
    await job({ url, npmrc: `@carla:registry=${url}\n//${address}/:_authToken=none\nnoproxy=127.0.0.1\n` });
  } finally {
    server.kill();
    await server;
  }
}

/** The dependencies of a published version. It throws when the registry lacks that version. */
export async function dependenciesIn(
  { url }: Registry,
  name: string,
  version: string,
): Promise<Record<string, string>> {
  const response = await fetch(url + name);
  const { versions = {} } = (await response.json()) as { versions?: Record<string, Manifest | undefined> };
  const manifest = versions[version];
  if (manifest === undefined)
    throw new Error(`${name}@${version} is the lowest version of a range, but it has no tag.`);
  return manifest.dependencies ?? {};
}

/** The version of a package that was published last. */
export async function newestIn({ url }: Registry, name: string): Promise<string> {
  const response = await fetch(`${url}${name}/latest`);
  return ((await response.json()) as Manifest).version;
}

async function answers(url: string): Promise<boolean> {
  return fetch(`${url}-/ping`).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
