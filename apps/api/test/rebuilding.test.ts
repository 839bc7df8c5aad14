import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { createUe4Checkout, createUe58Checkout } from '@carla/stand-ins';
import { expect, onTestFinished, test } from 'vitest';
import { build, inspect, scope } from '../src/index.js';

const ignore = ['root-user', 'disk-space', 'memory'];

test("a server's logs are kept out of the next package, and scope agrees with inspect on navigation", async () => {
  const { root, env } = await createUe58Checkout(tempFolder(onTestFinished), { state: '1.0' });
  const options = { root, env, ignore, maps: ['Town12'], zip: false };
  const { folder } = (await build({ ...options, dryRun: true })).plan.artifacts[0];
  await writeTree(folder, { 'Saved/Logs/Carla.log': 'private' });

  const report = await build(options);
  expect(report.ok).toBe(true);
  expect(existsSync(join(folder, 'Saved'))).toBe(false);
  const [, aside] = /was moved to (.*), so that/.exec(report.notes.join('\n'));
  expect(readFileSync(join(aside, 'Saved/Logs/Carla.log'), 'utf8')).toBe('private');

  const town = ({ name }) => name === 'Town12';
  expect(report.packages[0].maps.find(town).navigation).toBe(true);
  expect((await scope({ root, env })).details.find(town).navigation).toBe('staged');
});

test('the log hides a key that was passed on, and build agrees with inspect on ROS 2', async () => {
  const { root, env } = await createUe4Checkout(tempFolder(onTestFinished));
  const key = 'ab'.repeat(32);
  const report = await build({ root, env, ignore, ros2: false, buildArgs: [`--aes-key=${key}`] });
  const log = readFileSync(report.log, 'utf8');
  expect([log.includes('--aes-key=<hidden>'), log.includes(key)]).toEqual([true, false]);
  const inspected = await inspect(report.artifacts[0].path);
  expect([report.packages[0].ros2, inspected.package.ros2]).toEqual([false, false]);
});
