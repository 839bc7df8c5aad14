import { join } from 'node:path';
import { assetBytes, LFS_POINTER, noise, type Tree } from '@carla/fixtures';
import type { TaskEvent } from '@carla/report';
import { describe, expect, it } from 'vitest';
import { checkReferences, releaseRoots, subLevelsOf } from '../../src/index.js';
import { checkoutGraph } from '../../src/references/walk.js';
import { MAP, project, sources, verdictOf, type Sources } from './support.js';

const town = (spec: Sources[string] = {}) => sources({ [MAP]: { className: 'World', ...spec } });
const mesh = (spec: Sources[string] = {}) => assetBytes({ path: '/Game/Mesh', ...spec });
const lines = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern) as string);
const PASS = /^pass /;
const BIG = { data: noise(40_000) };

describe('a file that the cook would load', () => {
  it.each<[string, Uint8Array | string, RegExp]>([
    ['sound', mesh(), /^pass 2 assets/],
    ['larger than one read', mesh(BIG), PASS],
    ['saved by an older engine', mesh({ engine: '4.24' }), PASS],
    [
      'an LFS pointer',
      LFS_POINTER,
      /^fail \/Game\/Mesh is a Git LFS pointer\. Reached by \S+Town → \/Game\/Mesh$/,
    ],
    ['empty', '', /^fail .* is empty/],
    ['text', 'hello', /^fail .* does not begin as an Unreal package/],
    ['damaged in its header', Buffer.from(mesh()).fill(0xff, 40, 200), /^fail .* has a damaged header/],
    ['cut in its header', mesh().subarray(0, 300), /^fail .* is cut short/],
    ['cut in its exports', mesh(BIG).subarray(0, 30_000), /^fail .* is cut short/],
    [
      'cut in its bulk data',
      Buffer.concat([mesh(BIG).subarray(0, -4), noise(99)]),
      /^warn .* may be cut short/,
    ],
    ['saved by 4.27', mesh({ engine: '4.27' }), /^fail .* newer engine than this 4\.26/],
    ['saved by UE5', mesh({ engine: '5.5' }), /^fail .* newer engine/],
    ['saved after 5.8', mesh({ engine: { legacy: -10, ue4: 522, ue5: 1020 } }), /^fail .* newer engine/],
    ['saved before 4.5', mesh({ engine: { legacy: -3, ue4: 350, ue5: 0 } }), /^skip .* older than 4\.5/],
    ['cooked', mesh({ cooked: true }), /^warn .* already cooked/],
  ])('%s', async (_, content, expected) => {
    const source = await project({ ...town({ imports: ['/Game/Mesh'] }), 'Content/Mesh.uasset': content });
    expect(await verdictOf(source)).toEqual(lines(expected));
  });

  it('is a skip when it is too new for us and the engine is too', async () => {
    const future = town({ engine: { legacy: -9, ue4: 522, ue5: 1020 } });
    expect(await verdictOf(await project(future, '5.9'))).toEqual(lines(/^skip .* newer than 5\.8/));
  });

  it('can have a header larger than one read', async () => {
    const objects = Array.from({ length: 400 }, (_, at) => ({ path: `Part${at}`, className: 'Actor' }));
    const source = await project(town({ objects, imports: ['/Game/Gone'] }));
    expect(await verdictOf(source)).toEqual(lines(/^warn \/Game\/Gone/));
  });
});

describe('references', () => {
  const pointer = { 'Content/Mesh.uasset': LFS_POINTER };
  const redirects = (line: string) => `[CoreRedirects]\r\n+PackageRedirects=(${line})\r\n`;
  const plugin = (folder: string, name: string): Tree => ({
    [`${folder}/${name}.uplugin`]: '{}',
    [`${folder}/Content/Mesh.uasset`]: LFS_POINTER,
  });

  it.each<[string, Tree, RegExp[]]>([
    ['a missing import', town({ imports: ['/Game/Gone'] }), [/^warn \/Game\/Gone does not exist/]],
    ['a missing soft reference', town({ softReferences: ['/Game/Gone'] }), [PASS, /^note .*\/Game\/Gone/]],
    ['a missing sub-level', town({ subLevels: ['/Game/Gone'] }), [/^warn \/Game\/Gone is a sub-level/]],
    [
      'a missing sub-level among other missing references',
      town({ subLevels: ['/Game/Maps/Town_Walls'], softReferences: ['/Game/Gone'] }),
      [/^warn \S+Town_Walls is a sub-level/, /^note .*\/Game\/Gone/],
    ],
    [
      'missing editor-only and optional ones',
      town({
        engine: '5.5',
        imports: [
          { package: '/Game/A', editorOnly: true },
          { package: '/Game/B', optional: true },
        ],
      }),
      [/^pass .* 2 assets that the game does not need are absent/],
    ],
    ['a broken soft reference', { ...town({ softReferences: ['/Game/Mesh'] }), ...pointer }, [/^fail /]],
    ['a broken file that nothing reaches', { ...town(), ...pointer }, [PASS]],
    [
      'a newer file that nothing reaches',
      { ...town(), 'Content/Mesh.uasset': mesh({ engine: '5.8' }) },
      [/^warn \/Game\/Mesh .* no reference to it was found/],
    ],
    [
      'a redirector',
      {
        ...town({ imports: ['/Game/Old'] }),
        ...sources({ '/Game/Old': { redirectTo: '/Game/Mesh' } }),
        ...pointer,
      },
      [/^fail .*Town → \/Game\/Old → \/Game\/Mesh$/],
    ],
    [
      'redirectors in a circle',
      {
        ...town({ imports: ['/Game/A'] }),
        ...sources({ '/Game/A': { redirectTo: '/Game/B' }, '/Game/B': { redirectTo: '/Game/A' } }),
      },
      [/^warn \/Game\/A is a redirector/, /^warn \/Game\/B is a redirector/],
    ],
    [
      'another letter case',
      { ...town({ imports: ['/game/MESH'] }), 'Content/Mesh.uasset': mesh() },
      [PASS, /^note .*letter case.*\/Game\/Mesh \(as \/game\/MESH\)/],
    ],
    [
      'two files that differ only in case',
      {
        ...town({ imports: ['/Game/A/Mesh'] }),
        'Content/A/Mesh.uasset': mesh(),
        'Content/a/Mesh.uasset': mesh(),
      },
      [/^warn \/Game\/A\/Mesh could be /],
    ],
    [
      'linked folders, one of them in a circle',
      {
        ...town({ imports: ['/Game/Far/Mesh'] }),
        'far/Mesh.uasset': LFS_POINTER,
        'far/Back': { link: '../Content' },
        'Content/Far': { link: '../far' },
        'Content/Broken': { link: 'nowhere' },
      },
      [/^fail \/Game\/Far\/Mesh/],
    ],
    [
      "a project's plug-in",
      { ...town({ imports: ['/P/Mesh'] }), ...plugin('Plugins/Deep/Other', 'P') },
      [/^fail /],
    ],
    [
      "an engine's plug-in, which need only exist",
      { ...town({ imports: ['/P/Mesh', '/P/Gone'] }), ...plugin('Engine/Plugins/FX/P', 'P') },
      [/^warn \/P\/Gone/],
    ],
    [
      'roots that are not here, or are hidden as a pack',
      { ...town({ imports: ['/Engine/Cube', '/P/Mesh'] }), ...plugin('Plugins/Packs/P', 'P') },
      [PASS, /^skip References into \/Engine, \/P were not checked/],
    ],
    ...Object.entries({
      'Config/DefaultEngine.ini': `\uFEFF${redirects('OldName="/Old/Thing", NewName="/Game/Mesh"')}`,
      'Engine/Config/BaseEngine.ini': redirects('OldName="/old/thing",NewName="/Game/Mesh"'),
      'Plugins/P/Config/DefaultP.ini': redirects('OldName="/Old/Thing",NewName="/Game/Mesh"'),
    }).map(([file, text]): [string, Tree, RegExp[]] => [
      `a redirect in ${file}`,
      { ...town({ imports: ['/Old/Thing'] }), ...pointer, 'Plugins/P/P.uplugin': '{}', [file]: text },
      [/^fail \/Game\/Mesh/],
    ]),
    ...[
      ['OldName="/Was/",NewName="/",MatchSubstring=true', /^fail \/Game\/Mesh/] as const,
      ['OldName="/Game/Was/...",NewName="/Game/",MatchWildcard=true', /^fail \/Game\/Mesh/] as const,
      ['OldName="/Was/...",NewName="/",MatchWildcard=true', /^warn \/Game\/Was\/Mesh/] as const,
      ['OldName="/Game/Was/Mesh",Removed=True', PASS] as const,
    ].map(([line, expected]): [string, Tree, RegExp[]] => [
      line,
      { ...town({ imports: ['/Game/Was/Mesh'] }), ...pointer, 'Config/DefaultEngine.ini': redirects(line) },
      [expected],
    ]),
  ])('%s', async (_, tree, expected) => {
    expect(await verdictOf(await project(tree, '5.5'))).toEqual(lines(...expected));
  });

  it('sees a pack in its own cook', async () => {
    const source = await project({ ...town({ imports: ['/P/Mesh'] }), ...plugin('Plugins/Packs/P', 'P') });
    expect(await verdictOf({ ...source, packs: ['P'] })).toEqual(lines(/^fail \/P\/Mesh/));
  });

  it("passes over soft references in an asset package's cook", async () => {
    const source = await project({ ...town({ softReferences: ['/Game/Mesh'] }), ...pointer });
    expect(await verdictOf(source, { hardOnly: true })).toEqual(lines(PASS));
  });

  it('groups by the missing asset, and sums up hundreds', async () => {
    const gone = Array.from({ length: 300 }, (_, at) => `/Game/Gone/Part${at}`);
    const source = await project({
      ...town({ imports: ['/Game/Mesh', ...gone] }),
      'Content/Mesh.uasset': mesh({ imports: gone }),
    });
    const verdict = await verdictOf(source);
    expect(verdict).toHaveLength(6);
    expect(verdict[0]).toContain('imported by 2 assets');
    expect(verdict[5]).toBe('warn 295 more imported assets do not exist, in /Game/Gone (295)');
  });
});

describe('external actors', () => {
  const ACTOR = '/Game/__ExternalActors__/Maps/Town/A/B1/X';
  const map = town({
    engine: '5.8',
    externalActors: true,
    objects: [{ path: 'Kept', className: 'Material' }],
  });
  const actor = (object: string, className = 'Material', path = ACTOR, folder = 'Content') =>
    sources(
      { [path]: { engine: '5.8', actorOf: MAP, imports: [{ package: MAP, object, className }] } },
      folder,
    );
  const LOST =
    /^fail \S+Town lacks 1 object that 1 of its external actors imports, such as Material Town\.Lost\. .*B1\/X$/;

  it.each<[string, Tree, RegExp]>([
    ['that import what their map holds', actor('Town.Kept'), /^pass 2 assets/],
    ['that import what it lacks', actor('Town.Lost'), LOST],
    ["in CARLA's own place for them", actor('Town.Lost', 'Material', ACTOR, 'Content/Carla'), LOST],
    ['that import a property', actor('Town.Lost', 'ObjectProperty'), PASS],
    ['of a nested map', actor('Town.Lost', 'Material', ACTOR.replace('/A/', '/Inner/A/')), /^pass 1 asset /],
    [
      'that import a renamed object',
      {
        ...actor('Town.Lost'),
        'Config/DefaultEngine.ini': `[CoreRedirects]\n+ObjectRedirects=(OldName="${MAP}.Town:Lost",NewName="Kept")`,
      },
      PASS,
    ],
  ])('%s', async (_, tree, expected) => {
    expect(await verdictOf(await project({ ...map, ...tree }, '5.8'))).toEqual(lines(expected));
  });

  it('are not seen in Content/Carla by a checkout without the mount', async () => {
    const source = await project(
      { ...map, ...actor('Town.Lost', 'Material', ACTOR, 'Content/Carla') },
      '5.8',
    );
    expect(await verdictOf({ ...source, mountsExternalActors: false })).toEqual(lines(PASS));
  });
});

describe('roots', () => {
  const inis = {
    'Config/DefaultEngine.ini':
      '[/Script/EngineSettings.GameMapsSettings]\nGameDefaultMap=/Game/Boot.Boot\n' +
      'GlobalDefaultGameMode=/Game/Mode.Mode_C\nGameInstanceClass=/Script/Carla.CarlaGameInstance\n',
    'Config/DefaultGame.ini':
      '[/Script/UnrealEd.ProjectPackagingSettings]\n+DirectoriesToAlwaysCook=(Path="Props")\n' +
      '+DirectoriesToAlwaysCook=(Path="/Game/Nowhere")\n',
  };

  it("come from the ini files too, and a missing one of the caller's is left to it", async () => {
    const source = await project({ ...inis, 'Content/Props/Deep/Bench.uasset': LFS_POINTER });
    expect(await verdictOf(source, releaseRoots(source.project, [MAP]))).toEqual(
      lines(/^fail \/Game\/Props\/Deep\/Bench/, /^fail \/Game\/Boot .*GameDefaultMap/, /^warn \/Game\/Mode /),
    );
  });

  it('give a graph, with what no root reaches on request', async () => {
    const source = await project({
      ...town({ imports: ['/Game/Mesh'] }),
      'Content/Mesh.uasset': mesh(),
      'Content/Lone.uasset': '',
    });
    const { graph, unreadable, packagePathOf } = await checkoutGraph(
      source,
      { maps: [MAP] },
      { everything: true },
    );
    expect(graph.get('/Game/Mesh')?.size).toBe(mesh().length);
    expect(unreadable).toEqual([{ path: '/Game/Lone', reason: 'is empty' }]);
    expect(packagePathOf(join(source.project, 'Content/Mesh.uasset'))).toBe('/Game/Mesh');
  });

  it("name a map's sub-levels, and theirs", async () => {
    const source = await project({
      ...town({ subLevels: ['/Game/A', '/Game/Gone'], softReferences: ['/Game/Mesh'] }),
      ...sources({
        '/Game/A': { className: 'World', subLevels: ['/Game/B', MAP] },
        '/Game/B': { className: 'World' },
        '/Game/Mesh': {},
      }),
    });
    expect(subLevelsOf(source.project, MAP)).toEqual(['/Game/A', '/Game/B']);
  });
});

it('shows progress, and can be cancelled', async () => {
  const source = await project(town());
  const events: TaskEvent[] = [];
  const stop = new AbortController();
  const onProgress = (event: TaskEvent) => {
    events.push(event);
    stop.abort();
  };
  await expect(
    checkReferences(source, [{ maps: [MAP] }], { signal: stop.signal, onProgress }),
  ).rejects.toMatchObject({
    code: 'cancelled',
  });
  expect(events).toMatchObject([{ type: 'progress', done: 1, total: 1 }]);
});
