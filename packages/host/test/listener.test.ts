import { expect, test } from 'vitest';
import { listeningSockets } from '../src/listener.js';

const row = (address, state) =>
  `   0: ${address} 00000000:0000 ${state} 00000000:00000000 00:00000000 00000000  1000  0 4711 1 0 100`;

test.each([
  ['00000000:07D0', '0A', true],
  ['0100007F:07D0', '0A', true],
  ['00000000000000000000000000000000:07D0', '0A', true],
  ['0000000000000000FFFF00000100007F:07D0', '0A', true],
  ['00000000000000000000000001000000:07D0', '0A', false],
  ['0200007F:07D0', '0A', false],
  ['0100007F:07D1', '0A', false],
  ['0100007F:07D0', '01', false],
])('%s in state %s takes a connection to 127.0.0.1:2000: %s', (address, state, takes) => {
  expect(listeningSockets(`  sl  local_address\n${row(address, state)}\n`, 2000)).toEqual(
    takes ? ['4711'] : [],
  );
});
