import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { isRunning, scratch, ue4, ue58 } from './support/cli.js';

const SCOPED = { cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town_C' } };
const survivors = (checkout) => checkout.runs().filter(({ pid }) => isRunning(pid));
const untilHung = (checkout) =>
  vi.waitFor(() => expect(checkout.runs().map(({ program }) => program)).toContain('shader-worker'), 30_000);

describe('a running build', () => {
  test('holds the lock; Ctrl-C ends all of it, says what is left and frees the checkout', async () => {
    const checkout = await ue4({ faults: ['hang'] });
    const build = checkout.cli(['build', '--json']);
    await untilHung(checkout);
    expect((await checkout.json(['doctor'])).failed).toEqual(['build-lock']);
    expect((await checkout.json(['build', '--ignore', 'build-lock'])).failed).toEqual(['build-lock']);

    build.kill('SIGINT');
    const { exitCode, stdout } = await build;
    expect(exitCode).toBe(130);
    expect(JSON.parse(stdout).error).toMatchObject({
      code: 'cancelled',
      message: expect.stringMatching(/cook phase.*CARLA_Shipping_.*\.log/),
      fix: expect.stringContaining('reuses'),
    });
    expect(survivors(checkout)).toEqual([]);
    expect((await checkout.json(['doctor'])).ok).toBe(true);
  });

  test('that ignores SIGTERM is killed, and the option it changed is put back', async () => {
    const checkout = await ue58({ ...SCOPED, faults: ['hang', 'ignores-sigterm'] });
    const build = checkout.cli(['build', '--fast-archive']);
    await untilHung(checkout);
    build.kill('SIGTERM');
    await vi.waitFor(() => expect(survivors(checkout)).toEqual([]), 30_000);
    expect((await build).exitCode).toBe(143);
    expect(checkout.cached('CARLA_UNREAL_PACKAGE_NO_COMPRESSION')).toBe('OFF');
  });

  test('leaves neither a lock nor an orphan when it is killed outright', async () => {
    const checkout = await ue4({ faults: ['hang'] });
    const build = checkout.cli(['build']);
    await untilHung(checkout);
    build.kill('SIGKILL');
    await build;
    expect((await checkout.json(['doctor'])).ok).toBe(true);
    await vi.waitFor(() => expect(survivors(checkout)).toEqual([]), 30_000);
  });

  test('goes on when its reader leaves, or its terminal does under nohup', async () => {
    const checkout = await ue4();
    const build = checkout.cli(['build', '--verbose']);
    for (const stream of [build.stdout, build.stderr]) stream.destroy();
    await vi.waitFor(() => expect(checkout.runs()).not.toEqual([]), 30_000);
    build.kill('SIGHUP');
    expect((await build).exitCode).toBe(0);
    expect((await checkout.json(['inspect'])).ok).toBe(true);
  });
});

test.each([
  ['hang', 'stalled', 'in the cook phase'],
  ['hang-after-cook', 'editor-hang', 'the editor hangs'],
])('the fault %s warns, then --stall-timeout ends it', async (fault, cause, warning) => {
  const checkout = await ue4({ faults: [fault] });
  const report = await checkout.json(['build', '--stall-timeout', '4']);
  expect(report).toMatchObject({ exitCode: 1, failed: ['build'], diagnosis: { cause } });
  expect(report.stderr).toMatch(new RegExp(`Warning: No output .*${warning}`));
  expect(survivors(checkout)).toEqual([]);
});

test('a pipe gets a plain line per phase, --verbose the raw output, and --log-file our records', async () => {
  const checkout = await ue58(SCOPED);
  const records = join(scratch(), 'records.jsonl');
  const quiet = await checkout.cli(['build', '--log-file', records]);
  expect(quiet.stderr).toMatch(/^\[0:00:\d\d\] cook$/m);
  expect((quiet.stderr + quiet.stdout).replaceAll('\n', ' ')).not.toMatch(/LogCook|\p{Cc}/u);
  const logged = readFileSync(records, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(logged).toContainEqual(expect.objectContaining({ msg: 'phase', phase: 'cook', level: 30 }));
  expect((await checkout.cli(['build', '--verbose'])).stderr).toContain('LogCook');
});
