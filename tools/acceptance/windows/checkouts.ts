import { join } from 'node:path';
import { createUe4Checkout, createUe58Checkout } from '@carla/stand-ins';
import { expect, vi } from 'vitest';
import { json as jsonOnHost, scratch } from '../test/support/cli.js';
import { json, startJson } from './cli.js';
import { NODE, run, UNDER_WINE, windowsPath } from './rig/windows.js';

const windows = { node: NODE, pathOf: windowsPath };

// Windows refuses to open a file for one process alone while another has it open.
const LIST_RUNNING = `
for (const name of fs.readdirSync('.').filter((name) => name.endsWith('.running')))
  try { fs.closeSync(fs.openSync(name, 0x10000000)); } catch { console.log(name.split('.')[0]); }`;

function inside(standIn, output) {
  const options = { cwd: standIn.root, env: standIn.env };
  return {
    ...standIn,
    output: join(standIn.root, output),
    json: (args) => json(args, options),
    start: (args) => startJson(args, options),
    /** The programs of the stand-in that are running, sorted. */
    async running() {
      const { exitCode, stdout } = await run(NODE, ['-e', LIST_RUNNING], {
        cwd: join(standIn.engine, 'StandIn'),
      });
      expect(exitCode).toBe(0);
      return stdout.split(/\s+/).filter(Boolean).sort();
    },
    /** Waits until this program of the stand-in has started. */
    started: (name, times = 1) =>
      vi.waitUntil(() => standIn.runs().filter(({ program }) => program === name).length >= times, {
        timeout: 200_000,
        interval: 200,
      }),
  };
}

export async function ue4(options = {}) {
  return inside(
    await createUe4Checkout(scratch(), { generation: '0.9.15', ...options, windows }),
    'Build/UE4Carla',
  );
}

export async function ue58(options = {}) {
  return inside(
    await createUe58Checkout(scratch(), { state: '1.0', ...options, windows }),
    'Build/Release/Package',
  );
}

/** Presses Ctrl-C. Real Windows gives a test no way to, so there the CLI is killed, which has to end its programs too. */
export async function cancel({ kill, report }) {
  kill('SIGINT');
  if (UNDER_WINE) expect(await report).toMatchObject({ exitCode: 130, error: { code: 'cancelled' } });
  else await report.catch(() => undefined);
}

/** An archive gets the same findings from the CLI on the host, which under Wine is Linux. */
export async function expectSameVerdictOnHost(archive) {
  const [here, there] = await Promise.all([
    jsonOnHost(['inspect', archive]),
    json(['inspect', windowsPath(archive)]),
  ]);
  const statuses = ({ findings }) => findings.map(({ id, status }) => [id, status]);
  expect(here).toMatchObject({ verdict: 'ok', package: { platform: 'Windows' } });
  expect(statuses(there)).toEqual(statuses(here));
}
