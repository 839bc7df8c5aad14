import { expect, test } from 'vitest';
import { about, createReport, fail, pass, skip, unproven, warn } from '../src/index.js';
import { renderFindings, renderText } from '../src/text/index.js';
import { diffName } from '../src/wording/facts.js';

const pathOf = (name) => `/Game/Maps/${name}`;
const towns = Array.from({ length: 12 }, (_, index) => `Town${index + 10}`);
const noTraffic = (name) =>
  about(name, warn('map-traffic', `${name} has no TM data`, `Add ${name}.bin.`, pathOf(name)));
const notListed = (id) => ({
  ...unproven(id, 'Not listed', 'See container-integrity.'),
  causedBy: 'container-integrity',
});
const lines = (findings, options?) =>
  renderFindings(findings, options)
    .trimEnd()
    .split('\n')
    .map((line) => line.trim().replace(/ +/g, ' '));

function inspection(options) {
  const findings = [
    about('Town11', fail('imports', 'Town11 needs a mesh', 'Cook it.')),
    pass('launcher', 'It starts'),
    ...towns.map(noTraffic),
  ];
  const maps = towns.map((name) => ({
    name,
    path: pathOf(name),
    roads: true,
    navigation: true,
    traffic: false,
    files: { roads: `Maps/OpenDrive/${name}.xodr`, navigation: null, traffic: null },
  }));
  const brokenMaps = [{ name: 'Town01', path: pathOf('Town01') }];
  const summary = { kind: 'release', engine: 'ue4', commits: {}, maps, brokenMaps };
  return renderText(
    'inspect',
    { ...createReport(findings), path: 'CARLA', depth: 'full', package: summary },
    options,
  );
}

test('an inspection of twelve maps fits one screen, and ends with the failure and the verdict', () => {
  const text = inspection({});
  expect(text.split('\n').length).toBeLessThanOrEqual(25);
  expect(text).toMatch(
    /^ +UE4 release[^]*WARN[^]*FAIL +imports.*\n.*Fix: Cook it.\n\nFAILED .*12 warnings.*\n$/,
  );
  expect(text).not.toMatch(/PASS|\.xodr/);
  expect(text.match(/\w+(?= \(broken\))/g)).toEqual(['Town01', 'Town11']);
});

test('verbose adds the passes, the files and each finding of a cause', () => {
  const text = inspection({ verbose: true });
  expect(text).toMatch(/Town21\.xodr[^]*PASS +launcher[^]*\nFAILED .*\n$/);
  expect(text.match(/WARN/g)).toHaveLength(12);
});

test('findings of one cause are one entry, and another cause keeps its own', () => {
  const stale = about('Town01', warn('map-traffic', 'Town01 has stale TM data', 'Renew it.'));
  expect(lines([...towns.map(noTraffic), stale])).toEqual([
    'WARN map-traffic Town10 has no TM data',
    'Likewise for 11 more: Town11, Town12, Town13, Town14, Town15 and 6 more',
    'Fix: Add Town10.bin.',
    'WARN map-traffic Town01 has stale TM data',
    'Fix: Renew it.',
  ]);
});

test('findings that read alike keep their own entries when their fixes differ', () => {
  const absent = (name, fix) => about(name, fail('maps', `${name} is not cooked`, fix));
  const text = renderFindings([absent('Town01', 'Cook it.'), absent('Town15', 'Import its add-on.')]);
  expect(text).toMatch(/Town01.*\n.*Cook it.\n.*Town15.*\n.*Import its add-on/);
});

test.each(['lint', 'define', 'run', 'explain', 'import'] as const)(
  '%s gathers findings, and keeps its passes',
  (name) => {
    const report = {
      ...createReport([pass('launcher', 'It starts'), ...towns.map(noTraffic)]),
      ...{
        path: 'P',
        release: 'R',
        checkout: { engine: 'ue4', root: '/carla' },
        text: null,
        diagnosis: null,
      },
      ...{ dryRun: true, packages: [], files: [], maps: [], added: [], replaced: [], kept: [] },
    };
    expect(renderText(name, report).match(/WARN|PASS|Likewise/g)).toEqual(['WARN', 'Likewise', 'PASS']);
  },
);

test('a comparison of two packages of one name says it once, and hides their folders', () => {
  expect(diffName('/week11/Carla.zip', '/week12/Carla.zip')).toBe('Changes in Carla.zip');
});

test('checks that an unread container stops are named under its cause and fix', () => {
  const locked = unproven('container-integrity', 'A.pak is encrypted', 'Give the key.');
  const depth = unproven('depth', 'Only quick depth was reached', 'Give the key.');
  expect(lines([notListed('maps'), locked, depth, notListed('imports'), skip('receipt', 'None')])).toEqual([
    'UNPROVEN container-integrity A.pak is encrypted',
    'This leaves 3 other checks unproven: depth, maps, imports',
    'Fix: Give the key.',
    'SKIP receipt None',
  ]);
});

test('no container is blamed when two have different problems', () => {
  const problems = ['A.pak is cut', 'B.pak has a wrong hash'].map((text) =>
    fail('container-integrity', text, 'Copy it.'),
  );
  expect(lines([...problems, notListed('maps'), notListed('imports')]).slice(4)).toEqual([
    'UNPROVEN maps Not listed',
    'This leaves 1 other check unproven: imports',
    'Fix: See container-integrity.',
  ]);
});

test('a long message loses its middle, between words, unless verbose is set', () => {
  const findings = [fail('imports', `Absent: ${'/Game/Mesh, '.repeat(60)}/Game/Last`, 'Cook them.')];
  const [cut] = lines(findings);
  expect(cut).toMatch(/\/Game\/Mesh \.\.\. \(--verbose shows the rest\) \.\.\. \/Game\/Mesh, .*Last$/);
  expect(cut.length).toBeLessThan(400);
  expect(lines(findings, { verbose: true })[0]).toContain(findings[0].message);
});

test.each(['Run "COMMAND" and then build the package again.', 'Leave the map out with: COMMAND'])(
  'wrapping keeps a command on one line: %s',
  (fix) => {
    const command = 'carla-package scope --maps Town01,Town02,Town03 --fix';
    expect(renderFindings([fail('maps', 'No', fix.replace('COMMAND', command))], { width: 50 })).toContain(
      command,
    );
  },
);
