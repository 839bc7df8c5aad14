import { copyFileSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { flipByte, noise, tarFolder, zipFolder, type ServeOptions } from '@carla/fixtures';
import { shownAs } from '@carla/kit';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { redirectTarget } from '../../src/http/client.js';
import { RemoteFile } from '../../src/http/remote-file.js';
import { diff, extract, inspect, list, size, why } from '../../src/index.js';
import { problems, said, scratch, sha256, ue5 } from '../support.js';
import { save } from '../storage/craft.js';
import { QUICK, releaseArchive, serve } from './support.js';

const withLogin = (url: string) => url.replace('//', '//ann:s3cret%2F@');
const LOGIN = `Basic ${btoa('ann:s3cret/')}`;
const answer = (response, status: number, headers = {}, body = '') => {
  response.writeHead(status, headers).end(body);
  return 'answered' as const;
};

describe('a URL reads as the file does', () => {
  it.each([
    ['.tar.gz', true],
    ['.tar.gz', false],
    ['.tar', true],
    ['.zip', true],
    ['.zip', false],
  ])('%s, ranges: %s', async (ending, ranges) => {
    const { folder } = await ue5();
    const write = ending === '.zip' ? zipFolder : tarFolder;
    const file = await write(folder, scratch(`Carla 1.0${ending}`), { topFolder: true });
    writeFileSync(
      `${file}.sha256`,
      `${'0'.repeat(64)}  other\n${sha256(readFileSync(file))}  ${basename(file)}\n`,
    );
    const url = `${(await serve(file, { ranges })).url}/Carla%201.0${ending}`;
    const [remote, local] = [await inspect(url), await inspect(file)];
    expect(remote.findings.map(({ message }) => message)).toEqual(
      local.findings.map(({ message }) => message),
    );
    expect(said(remote, 'checksum')).toMatch(/matches/);
    expect(remote.ok).toBe(true);
    expect((await list(url)).entries).toEqual((await list(folder)).entries);
  });

  it('gives the right bytes for any reads', async () => {
    const bytes = noise(1_500_000, 'file');
    const file = await RemoteFile.open(`${(await serve(save('a.bin', bytes))).url}/a.bin`, {});
    const reads = fc.asyncProperty(fc.nat(1_600_000), fc.nat(400_000), async (offset, length) => {
      const target = Buffer.alloc(length);
      const count = await file.read(target, offset);
      return target.subarray(0, count).equals(bytes.subarray(offset, offset + length));
    });
    await fc.assert(reads, { seed: 1, numRuns: 60 });
    await file.release();
  });

  it('lists a zip, and extracts from it, without fetching the rest', async () => {
    const server = await serve(await releaseArchive('.zip', 4e6));
    const out = scratch();
    expect((await list(`${server.url}/CARLA.zip`)).ok).toBe(true);
    expect((await extract(`${server.url}/CARLA.zip`, { glob: 'VERSION', out })).entries).toHaveLength(1);
    expect(server.sent).toBeLessThan(1e6);
  });

  it('reads an indexed archive through its index', async () => {
    const file = scratch('a.tar.gz');
    copyFileSync(join(import.meta.dirname, '../cases/index-v1.tar.gz'), file);
    const report = await list(`${(await serve(file)).url}/a.tar.gz`);
    expect(report).toEqual(await list(file));
    expect(report.notes.join()).toMatch(/through its index/);
  });

  it('checks the CRC of what it extracts from a zip that was not read whole', async () => {
    const file = await releaseArchive('.zip');
    await flipByte(file, readFileSync(file).indexOf('HDMaps/Town01.pcd') + 1000);
    expect((await list(file)).ok).toBe(true);
    const report = await extract(file, { glob: '**/*.pcd', out: scratch() });
    expect(report).toMatchObject({ verdict: 'failed', entries: [] });
  });

  it('picks up the checksum and the receipt', async () => {
    const file = await releaseArchive();
    writeFileSync(`${file}.sha256`, '0'.repeat(64));
    writeFileSync(file.replace('.tar.gz', '.receipt.json'), '{"receiptVersion":99}');
    const report = await inspect(`${(await serve(file)).url}/CARLA.tar.gz`);
    expect(problems(report).sort()).toEqual(['fail checksum', 'skip receipt']);
  });
});

describe('faults', () => {
  const isArchive = (request) => request.url.endsWith('.tar.gz');
  const once = (fault: NonNullable<ServeOptions['fault']>, nth = 2): ServeOptions['fault'] => {
    let count = 0;
    return (request, response) =>
      isArchive(request) && ++count === nth ? fault(request, response) : undefined;
  };
  const page = (_, response) => answer(response, 200, { 'content-type': 'text/html' }, '<html>Busy</html>');
  const json = (_, response) => answer(response, 200, {}, `{"error":"Busy","id":"${'a'.repeat(64)}"}`);

  it.each<[string, ServeOptions]>([
    ['every reply being cut', { fault: () => ({ cutAfter: 50_000 }) }],
    ['a cut, without ranges', { ranges: false, fault: once(() => ({ cutAfter: 100_000 })) }],
    ['a stalled body', { fault: once(() => ({ stallAfter: 1000 })) }],
    ['no reply', { fault: once(() => 'answered') }],
    ['429', { fault: once((_, response) => answer(response, 429, { 'retry-after': '0' })) }],
    ['503', { fault: once((_, response) => answer(response, 503), 1) }],
    ['an error page midway', { fault: once(page) }],
    ['an error in JSON midway', { ranges: false, fault: once(json) }],
    [
      'an error in JSON for each missing file',
      { fault: (request, response) => (isArchive(request) ? undefined : json(request, response)) },
    ],
    [
      'a page for each missing file',
      { fault: (request, response) => (isArchive(request) ? undefined : page(request, response)) },
    ],
    [
      '403 for each missing file',
      { fault: (request, response) => (isArchive(request) ? undefined : answer(response, 403)) },
    ],
  ])('gets over %s', async (_, options) => {
    const { url } = await serve(await releaseArchive(), options);
    const report = await inspect(`${url}/CARLA.tar.gz`, {
      http: { backOffSeconds: 0.001, timeoutSeconds: 0.4 },
    });
    expect(problems(report)).toEqual([]);
  });

  it.each<[string, ServeOptions['fault'], string, RegExp, number]>([
    ['404', (_, response) => answer(response, 404), 'not-found', /404 Not Found\.$/, 1],
    ['429 for good', (_, response) => answer(response, 429), 'io', /429 .*3 attempts/, 3],
    ['a wait of an hour', (_, response) => answer(response, 429, { 'retry-after': '3600' }), 'io', /429/, 1],
    ['an error page with status 200', page, 'unknown-input', /web page/, 1],
    ['a loop', ({ url }, response) => answer(response, 302, { location: url }), 'io', /redirects more/, 11],
  ])('reports %s, without secrets', async (_, fault, code, words, requests) => {
    const server = await serve(scratch('none'), { fault });
    const seen: unknown[] = [];
    const note = (...what) => void seen.push(what);
    const options = { ...QUICK, onProgress: note, logger: { debug: note, info: note, warn: note } };
    const error = await list(`${withLogin(server.url)}/a.zip?token=s3cret`, options).catch(
      (thrown) => thrown,
    );
    expect(error).toMatchObject({ code, message: expect.stringMatching(words) });
    expect(server.requests).toHaveLength(requests);
    expect(JSON.stringify([seen, error.message, error.fix, error.cause?.stack])).not.toMatch(/s3cret/);
  });

  it('does not retry when a proxy wants a login for its tunnel', async () => {
    const proxy = createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 Login\r\n\r\n'));
    await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void proxy.close());
    const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const reading = list(`https://${address}/a.zip`, { env: { https_proxy: address } });
    await expect(reading).rejects.toThrow(/the proxy answered 407\.$/);
  });

  it('gives up on a server that turns to sending errors with status 200', async () => {
    const fault = (request, response) =>
      request.headers.range?.startsWith('bytes=0-') ? undefined : json(request, response);
    const { url } = await serve(await releaseArchive(), { fault });
    await expect(list(`${url}/CARLA.tar.gz`, QUICK)).rejects.toThrow(
      /error message in its place \(3 attempts/,
    );
  });

  it('notices a file that changes midway', async () => {
    const file = await releaseArchive();
    const { url } = await serve(file, { fault: once(() => void utimesSync(file, 1, 1)) });
    await expect(inspect(`${url}/CARLA.tar.gz`, QUICK)).rejects.toThrow(/changed on the server/);
  });

  it('does not call a checksum absent when the server fails to send it', async () => {
    const fault = (request, response) =>
      request.url.endsWith('.sha256') ? answer(response, 500) : undefined;
    const { url } = await serve(await releaseArchive(), { fault });
    await expect(inspect(`${url}/CARLA.tar.gz`, QUICK)).rejects.toThrow(/sha256 cannot be read.*500/);
  });

  it('can be cancelled while the server is silent', async () => {
    const cancel = new AbortController();
    const { url } = await serve(scratch('none'), { fault: () => (cancel.abort(), 'answered') });
    await expect(list(`${url}/a.zip`, { signal: cancel.signal })).rejects.toMatchObject({
      code: 'cancelled',
    });
  });
});

describe('secrets and other hosts', () => {
  it('keeps secrets out of every report, and from the host of a redirect', async () => {
    const mirror = await serve(await releaseArchive());
    const front = await serve(scratch('none'), {
      fault: ({ url = '' }, response) => answer(response, 302, { location: mirror.url + url.split('?')[0] }),
    });
    const url = `${withLogin(front.url)}/CARLA.tar.gz?token=s3cret`;
    const reports = [await inspect(url), await size(url), await why('Town01', url), await diff(url, url)];
    expect(reports.map(({ ok }) => ok)).toEqual([true, true, true, true]);
    expect(reports[0]).toMatchObject({ path: `${front.url}/CARLA.tar.gz` });
    expect(JSON.stringify(reports)).not.toMatch(/s3cret|ann:/);
    expect(new Set(front.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([LOGIN]));
    expect(JSON.stringify(mirror.requests.map(({ url, headers }) => [url, headers]))).not.toMatch(
      /s3cret|Basic/,
    );
  });

  it('asks the first URL again when a signed link has expired', async () => {
    let link = 0;
    const used = new Set();
    const { url } = await serve(await releaseArchive('.zip'), {
      fault({ url: path = '' }, response) {
        if (path === '/latest') return answer(response, 302, { location: `/CARLA.zip?link=${link++}` });
        return used.has(path) ? answer(response, 403) : void used.add(path);
      },
    });
    expect((await list(`${url}/latest`)).ok).toBe(true);
    expect(link).toBeGreaterThan(1);
  });

  it.each([
    ['https://a:b@one.test/x?q', '/y', 'https://a:b@one.test/y'],
    ['http://a:b@one.test/x', 'https://one.test/y', 'https://a:b@one.test/y'],
    ['https://a:b@one.test/x?q', '//two.test/y', 'https://two.test/y'],
    ['https://a:b@one.test/x', 'https://one.test:8443/y', 'https://one.test:8443/y'],
    ['https://one.test/x', 'http://one.test/y', undefined],
    ['http://one.test/x', 'file:///y', undefined],
  ])('a redirect from %s to %s', (from, location, expected) => {
    const follow = () => redirectTarget(new URL(from), location).href;
    if (expected === undefined) expect(follow).toThrow(/less secure/);
    else expect(follow()).toBe(expected);
  });

  it.each([
    ['HTTPS://a:b@one.test/x%20y.zip?q=1#f', 'https://one.test/x y.zip'],
    ['https://a:b/c@one.test/x', 'https://***'],
    ['/a/b?c', '/a/b?c'],
  ])('shows %s as %s', (input, shown) => expect(shownAs(input)).toBe(shown));

  it('takes the proxy from env, unless no_proxy names the host', async () => {
    const file = await releaseArchive('.zip');
    // A request for a whole URL finds the same file, so a second server can stand for the proxy.
    const [origin, proxy] = [await serve(file), await serve(file)];
    const env = { HTTP_PROXY: withLogin(proxy.url).replace('http://', '') };
    expect((await list(`${origin.url}/CARLA.zip`, { env })).ok).toBe(true);
    expect(origin.requests).toEqual([]);
    expect(proxy.requests[0]).toMatchObject({
      url: `${origin.url}/CARLA.zip`,
      headers: { 'proxy-authorization': LOGIN },
    });
    await list(`${origin.url}/CARLA.zip`, { env: { ...env, no_proxy: '127.0.0.1' } });
    expect(origin.requests).toHaveLength(proxy.requests.length);
    await expect(list(origin.url, { env: { http_proxy: 'ftp://s3cret' } })).rejects.toThrow(
      /^http_proxy does not/,
    );
  });
});
