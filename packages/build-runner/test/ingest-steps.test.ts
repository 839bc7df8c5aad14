import { expect, test } from 'vitest';
import { importSteps } from '../src/ingest/steps.js';

test.each([
  ['Linux', 'ue4', '/carla', '/carla/Util/BuildTools/Import.py', 'UE4_ROOT'],
  ['Linux', 'ue5', '/carla', '/carla/Util/Tools/Import.py', 'CARLA_UNREAL_ENGINE_PATH'],
  ['Windows', 'ue4', 'C:\\carla', 'C:\\carla\\Util\\BuildTools\\Import.py', 'UE4_ROOT'],
  ['Windows', 'ue5', 'C:\\carla', 'C:\\carla\\Util\\Tools\\Import.py', 'CARLA_UNREAL_ENGINE_PATH'],
])('on %s, the import script of %s is started through Python', (platform, engine, root, script, variable) => {
  const request = { platform, checkout: { engine, root }, engine: 'UE', python: 'py', packageName: 'Port' };
  expect(importSteps({ ...request, targets: [] })).toEqual([
    {
      kind: 'cook',
      program: 'py',
      args: [script, '--package=Port'],
      cwd: root,
      env: { [variable]: 'UE', PYTHONUNBUFFERED: '1' },
    },
  ]);
});

test('what is not built yet is built first, and options reach only the script', () => {
  const steps = importSteps({
    platform: 'Linux',
    checkout: { engine: 'ue4', root: '/carla' },
    python: 'python3',
    packageName: 'Port',
    carlaMaterials: false,
    batchSize: 50,
    targets: ['CarlaUE4Editor', 'PythonAPI'],
  });
  expect(steps.map(({ program, args }) => [program, ...args].join(' '))).toEqual([
    'make CarlaUE4Editor PythonAPI',
    'python3 /carla/Util/BuildTools/Import.py --package=Port --no-carla-materials --batch-size=50',
  ]);
});
