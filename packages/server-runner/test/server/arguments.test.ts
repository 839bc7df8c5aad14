import { expect, test } from 'vitest';
import { settingsFrom } from '../../src/options.js';
import { serverPorts } from '../../src/server/arguments.js';

const portsWith = (...serverArgs: string[]) => serverPorts(settingsFrom({ env: {}, serverArgs }));

test('the ports are 2000 and the next two unless an argument moves them', () => {
  expect(portsWith()).toEqual([2000, 2001, 2002]);
  expect(portsWith('-carla-secondary-port=4000', '-carla-streaming-port=3000')).toEqual([2000, 3000, 4000]);
  expect(portsWith('-carla-streaming-port=0')).toEqual([2000, 2002]);
});
