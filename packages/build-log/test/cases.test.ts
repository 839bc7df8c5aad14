import { describe, expect, test } from 'vitest';
import { answer, explainText, FORMS, readCase } from './helpers.js';

const expected = JSON.parse(readCase('expected.json'));

describe.each(Object.keys(expected))('%s', (name) => {
  const { cause, line } = expected[name];

  test('gets its answer however it was captured', async () => {
    for (const [form, change] of Object.entries(FORMS)) {
      expect(await answer(change(readCase(name))), form).toEqual(cause && [cause, line]);
    }
  });

  test('has a verdict that agrees with its diagnosis', async () => {
    const { ok, findings, diagnosis } = await explainText(readCase(name));
    expect(ok).toBe(cause === null);
    expect(findings).toMatchObject([{ id: 'build', status: ok ? 'pass' : 'fail' }]);
    const lines = readCase(name).split('\n');
    for (const shown of diagnosis?.context ?? []) expect(shown.text).toBe(lines[shown.line - 1].trimEnd());
  });
});

const more = JSON.parse(readCase('more/expected.json'));
const HEALTHY = ['server-healthy.log', 'server-shutdown-crash.log'];

// What the summary and the fix have to say, and what they must not.
const WORDS = {
  'gpu-device-lost.log': [/driver/, /swap/],
  'gpu-render-thread-timeout.log': [/-nullrhi/],
  'gpu-out-of-memory.log': [/GPU ran out/, /swap|\bRAM\b|cook/],
  'segv-bare.log': [/Vulkan/],
  'fatal-loading-stuck.log': [/: Loading is stuck, flush will never finish /],
  'lib-libomp.log': [/libomp5/],
  'lib-dlopen-cook.log': [/usually libnss3\./],
  'plugin-steamvr.log': [/SteamVR.*disable it/, /content/],
  'module-houdini.log': [/HoudiniEngine.*clone/],
  'stock-engine-a.log': [/CarlaUnreal\/UnrealEngine.*UE4_ROOT/, /5\.8/],
  'compiler-ue4-root-empty.log': [/UE4_ROOT/, /CARLA_UNREAL_ENGINE_PATH/],
  'clang-required.log': [/clang 8 is required.*Install clang 8/],
  'clang-boost.log': [/Install clang 10/],
  'cmake-xerces.log': [/: Failed to find XercesC \(missing: XercesC_VERSION\) /],
  'numpy2-boost.log': [/numpy<2/],
  'pyconfig.log': [/python3\.7m/],
  'content-dead-url.log': [/Update\.sh.*backblazeb2/],
  'ninja-ue4.log': [/Build\/libcarla-/, /package targets/],
  'server-xdg.log': [/Shipping.*vulkaninfo/, /xdg|build/],
  'server-banner-only.log': [/Shipping.*Development/, /build/],
  'uncooked-crash.log': [/never cooked.*import/],
};

test.each(Object.keys(more))('%s gets its answer however it was captured', async (name) => {
  const { cause, line } = more[name];
  const log = readCase(`more/${name}`);
  for (const [form, change] of Object.entries(FORMS)) {
    // One line behind its meters cannot be told from three that end in CR.
    if (form === 'behind progress meters' && !log.trimEnd().includes('\n')) continue;
    expect(await answer(change(log)), form).toEqual(HEALTHY.includes(name) ? null : [cause, line]);
  }

  const { ok, diagnosis } = await explainText(log);
  const [wanted, unwanted] = WORDS[name] ?? [];
  expect(ok).toBe(HEALTHY.includes(name));
  if (wanted) expect(`${diagnosis.summary} ${diagnosis.fix}`).toMatch(wanted);
  if (unwanted) expect(`${diagnosis.summary} ${diagnosis.fix}`).not.toMatch(unwanted);
});
