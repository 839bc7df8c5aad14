import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { renderDiffHtml, renderHtml } from '../../src/html/index.js';
import { createReport, fail, pass, skip } from '../../src/index.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

const reportOn = (name, findings, notes = []) => ({
  ...createReport(findings, {}, notes),
  path: `/builds/${name}`,
  depth: 'structural',
  package: {
    kind: 'release',
    engine: 'ue5',
    platform: 'Linux',
    config: null,
    version: name,
    commits: { [name]: name },
    maps: [{ name, path: `/Game/${name}`, roads: false, navigation: true, traffic: true }],
  },
});

const REPORT = reportOn('Town12', [pass('maps', 'One map'), fail('map-roads', 'No roads', 'Stage them.')]);
const ENTRIES = [
  { path: 'Game/Maps/Town12.umap', size: 5e6, container: 'Paks/a.utoc' },
  { path: 'Game/Static/Tree.ubulk', size: 3e6, container: 'Paks/a.utoc' },
  { path: 'Paks/a.ucas', size: 4e6 },
  { path: 'Server.debug', size: 2e6 },
  { path: 'VERSION', size: 0 },
];

const CHAINS = {
  'Game/Maps/Town12.umap': [],
  'Game/Static/Tree.ubulk': ['/Game/Town12', '/Game/<b>Park', '/Game/Static/Tree'],
};
const COSTS = {
  maps: [{ name: 'Town12', path: '/Game/Town12', total: 8e6, exclusive: 5e6 }],
  findings: [],
  chainTo: (file) => CHAINS[file],
};

test('long names and chains cannot take the page past 10 MB', () => {
  const long = '<'.repeat(200);
  const entries = Array.from({ length: 3000 }, (_, n) => ({ path: `F${n % 40}/${long}${n}`, size: n }));
  const chainTo = (file) => [`/A${file}`, `/B${file}`];
  const bytes = Buffer.byteLength(renderHtml(REPORT, entries, { ...COSTS, chainTo }));
  expect(bytes).toBeLessThan(10e6);
  expect(bytes).toBeGreaterThan(4e6);
});

describe.skipIf(executablePath === undefined)('the page, in Chromium (needs chromium on PATH)', () => {
  let browser, folder;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'carla-html-'));
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(async () => {
    await browser?.close();
    await rm(folder, { recursive: true });
  });

  /** Opens a report, and fails the test if the page complains or loads anything. */
  async function show(html, options = {}) {
    const url = pathToFileURL(join(folder, 'report.html'));
    await writeFile(url, html);
    const page = await browser.newPage({ offline: true, ...options });
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => request.url() === url.href || complaints.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(url.href);
    return page;
  }
  const open = (report, entries, options) => show(renderHtml(report, entries), options);
  const rows = (page) => page.locator('#list .name').allTextContents();

  test('it shows the verdict, the fix, the maps and the total', async () => {
    const page = await open(REPORT, ENTRIES);
    expect(await page.title()).toBe('Failed: Town12');
    expect(await page.getByText('Stage them.').isVisible()).toBe(true);
    expect(await page.getByText('One map').isVisible()).toBe(false);
    expect(await page.locator('td').allTextContents()).toEqual([
      'Town12',
      '/Game/Town12',
      '✗ missing',
      '✓ yes',
      '✓ yes',
    ]);
    expect(await page.textContent('#detail')).toBe('All files · 10 MB · 4 files');
    expect(await page.content()).not.toContain('/builds');
  });

  test('a click zooms in and the trail leads back', async () => {
    const page = await open(REPORT, ENTRIES);
    await page.locator('.preview', { hasText: 'Tree.ubulk' }).click();
    expect(await rows(page)).toEqual(['Tree.ubulk']);
    await page.getByRole('button', { name: 'Game' }).click();
    expect(await rows(page)).toEqual(['Maps', 'Static']);
    await page.getByRole('button', { name: 'All files' }).click();
    expect(await rows(page)).toEqual(['Game', 'Server.debug', 'VERSION']);
  });

  test('the keyboard reaches a file and returns to where it was', async () => {
    const page = await open(REPORT, ENTRIES);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('Tab', 'Tab', 'Enter', 'ArrowRight', 'Enter');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe(
      'Tree.ubulk · 3 MB · in Paks/a.utoc',
    );
    await press('Escape');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Static · 3 MB · 1 file');
    await press('Escape', 'Tab', 'End');
    expect(await page.textContent('#detail')).toBe('VERSION · 0 B');
  });

  test('it shows what each map costs, and says when that is a lower bound', async () => {
    const page = await show(renderHtml(REPORT, ENTRIES, COSTS));
    expect(await page.locator('td.amount').allTextContents()).toEqual(['8 MB', '5 MB']);
    const [whole, exclusive] = await Promise.all(
      (await page.locator('rect').all()).map((bar) => bar.boundingBox()),
    );
    expect(exclusive.width / whole.width).toBeCloseTo(5 / 8, 1);
    const partial = await show(
      renderHtml(REPORT, ENTRIES, { ...COSTS, findings: [skip('references', 'No decoder')] }),
    );
    expect(await partial.textContent('#maps')).toMatch(/≥ 8 MB[^]*lower bounds. No decoder/);
  });

  test('a selected asset shows its chain', async () => {
    const page = await show(renderHtml(REPORT, ENTRIES, COSTS));
    expect(await page.isVisible('#chain')).toBe(false);
    await page.locator('.preview', { hasText: 'Tree.ubulk' }).click();
    expect(await page.locator('#chain li').allTextContents()).toEqual(CHAINS['Game/Static/Tree.ubulk']);
    for (const key of ['Escape', 'Home', 'Enter']) await page.keyboard.press(key);
    expect(await page.textContent('#chain')).toMatch(/Town12.umap.*No reference found/);
    await page.getByRole('button', { name: 'All files' }).click();
    await page.locator('.row', { hasText: 'Server.debug' }).click();
    expect(await page.isVisible('#chain')).toBe(false);
  });

  test('a long chain shows its two ends', async () => {
    const chainTo = () => Array.from({ length: 2012 }, (_, n) => `/${n}`);
    const page = await show(renderHtml(REPORT, [{ path: 'a.uasset', size: 1 }], { ...COSTS, chainTo }));
    await page.click('.tile');
    expect((await page.locator('#chain li').allTextContents()).slice(5, 8)).toEqual([
      '/5',
      '2,000 more steps',
      '/2006',
    ]);
  });

  test('a comparison leads with the change in size, then maps, folders and files', async () => {
    const name = '<img src=x>';
    const report = {
      ...createReport([fail('growth', 'Too much', 'Shrink it.')]),
      sizes: { before: 10e6, after: 12e6 },
      mapSizes: [{ name, path: name, before: null, after: 2e6 }],
      folderSizes: [{ path: name, before: 1e6, after: 3e6 }],
      sizeChanges: Array.from({ length: 1500 }, () => ({ path: name, before: 5, after: 4 })),
      ...{
        added: [],
        removed: [],
        changed: [name],
        undetermined: [],
        commits: [{ name, before: name, after: null }],
      },
    };
    const page = await show(renderDiffHtml(report, '/builds/old', `/builds/${name}`), {
      viewport: { width: 375, height: 700 },
    });
    expect(await page.title()).toBe(`Failed: old → ${name}`);
    expect(await page.locator('dd').first().textContent()).toBe('+2 MB (+20.0%)');
    expect(await page.locator('h2').allTextContents()).toEqual(['Findings', 'By map', 'By folder', 'Files']);
    expect(await page.locator('#maps td').allTextContents()).toEqual([
      'added',
      name,
      '–',
      '2 MB',
      '+2 MB',
      '',
    ]);
    expect(await page.textContent('#files .hint')).toContain('1,200 files');
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });

  test('a loss takes one line', async () => {
    const report = {
      ...createReport([fail('losses', 'Lost: map Town01', 'Restore it.')]),
      sizes: { before: 2, after: 1 },
      highlights: [{ change: 'lost', kind: 'map', name: 'Town01' }],
      ...{ added: [], removed: [], changed: [], undetermined: [], commits: [] },
    };
    const page = await show(renderDiffHtml(report, 'old', 'new'));
    for (const row of await page.locator('#highlights tr').all())
      expect((await row.boundingBox()).height).toBeLessThan(45);
    expect(await page.textContent('#highlights .wide')).toBe('map Town01');
  });

  test('hostile names are shown as text', async () => {
    const name = `"'><img src=x onerror=console.log(1)><!--<script>&amp;$&`;
    const closing = '</script></title><img src=y>';
    const report = reportOn(name, [fail(name, closing, name, name)], [closing]);
    const page = await open(report, [
      { path: `${name}\u202E`, size: 9, container: closing },
      { path: 'b', size: 1 },
    ]);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.textContent('h1')).toBe(name);
    expect(await page.locator('.tile').first().getAttribute('aria-label')).toBe(
      `${name}\\u202e · 9 B · in ${closing}`,
    );
  });

  test('100,000 assets put only the open folder in the document', async () => {
    const entries = Array.from({ length: 100_000 }, (_, n) => ({
      path: `F${n % 150}/SM_${n}.uasset`,
      size: n,
    }));
    const page = await open(REPORT, entries);
    expect(await page.textContent('#detail')).toContain('100,000 files');
    expect(await page.locator('*').count()).toBeLessThan(10_000);
  });

  test('it follows the dark setting and fits a phone', async () => {
    const page = await open(REPORT, ENTRIES, { colorScheme: 'dark', viewport: { width: 375, height: 700 } });
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(15, 18, 24)');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });

  test('a package too damaged to list still has a page', async () => {
    const page = await open({ ...REPORT, package: null }, []);
    expect(await page.locator('h2').allTextContents()).toEqual(['Findings']);
  });
});
