import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Framer } from '../../src/rpc/framing.js';
import { ServerFault } from '../../src/rpc/fault.js';
import { decodeReply } from '../../src/rpc/messages.js';
import { waitForEpisode, waitForFrames } from '../../src/rpc/waiting.js';
import { connectTo, simulatorWith } from './peer.js';

const hex = (text: string) => Buffer.from(text, 'hex');
const SEEDED = { seed: 14, numRuns: 300 };

describe('framing', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      fc.constantFrom(null, true, false, 'x'.repeat(300), 'x'.repeat(70_000), Array(20).fill(1)),
      fc.maxSafeInteger(),
      fc.integer({ min: -70_000, max: 70_000 }),
      fc.double(),
      fc.string({ maxLength: 40 }),
      fc.uint8Array(),
      fc.array(tie('value'), { maxLength: 3 }),
    ),
  }));

  test('gives a message at its last byte, however it is cut', () => {
    fc.assert(
      fc.property(value, fc.array(fc.nat()), fc.boolean(), (message, cuts, forceFloat32) => {
        const whole = Buffer.from(encode(message, { forceFloat32 }));
        const ends = [...new Set(cuts.map((cut) => cut % whole.length))].sort((a, b) => a - b);
        const framer = new Framer(1e8);
        ends.forEach((end, at) => expect(framer.add(whole.subarray(ends[at - 1] ?? 0, end))).toBeUndefined());
        expect(framer.add(whole.subarray(ends.at(-1)))?.equals(whole)).toBe(true);
      }),
      SEEDED,
    );
  });

  test('lets a damaged reply through only to a typed error or a value', () => {
    const good = Buffer.from(encode([1, 1, null, [[1, ['Carla/Maps/Town01', [[1.5, 2], [70_000]]]]]]));
    fc.assert(
      fc.property(fc.nat(good.length - 1), fc.nat(255), (at, byte) => {
        try {
          const message = new Framer(1000).add(Buffer.from(good).fill(byte, at, at + 1));
          if (message) decodeReply(message, 1);
        } catch (error) {
          expect(error).toSatisfy((thrown) => thrown instanceof RangeError || thrown instanceof ServerFault);
        }
      }),
      SEEDED,
    );
  });
});

test.each([
  ['text', Buffer.from('HTTP/1.1 400 Bad Request\r\n'), 'not one MessagePack value'],
  ['a map', hex('81a16101'), 'no value of type 0x81'],
  ['a request', hex('940001a16190'), 'no MessagePack-RPC reply'],
  ['the reply to another call', hex('940109c0919201a131'), 'another call'],
  ['a bare result', hex('940101c0a3312e30'), 'not wrapped'],
  ['a number for a text', hex('940101c09192012a'), 'another shape'],
  ['the header of a 4 GB text', hex('940101c0919201dbffffffff'), 'over 16 MB'],
  ['the header of an endless list', hex('940101c0919201ddffffffff'), 'values'],
  ['headers of lists within lists', Buffer.alloc(60_000, 0xdc), 'values'],
])('%s is refused as it arrives', async (_, reply, words) => {
  const simulator = await connectTo((__, socket) => socket.write(reply));
  await expect(simulator.version()).rejects.toMatchObject({
    kind: 'malformed',
    message: expect.stringContaining(words),
  });
});

test('half a reply is a closed connection, or a late one', async () => {
  const closing = await connectTo((_, socket) => socket.end(hex('940101')));
  await expect(closing.version()).rejects.toMatchObject({ kind: 'closed' });

  const limit = new AbortController();
  const silent = await connectTo(
    (_, socket) => socket.write(hex('940101'), () => limit.abort()),
    limit.signal,
  );
  await expect(silent.version()).rejects.toMatchObject({ kind: 'late', message: 'did not answer version' });
});

test("a large map's roads may pass the limit of other replies", async () => {
  const simulator = await simulatorWith({
    get_map_info: () => ['Town12', [[], []], 'a later field'],
    get_map_data: () => `<OpenDRIVE>${' '.repeat(17_000_000)}<road id="1"/>`,
  });
  expect(await simulator.currentMap()).toEqual({ name: 'Town12', spawnPoints: 2, hasRoads: true });
});

test('an early 0.9 server takes only the name of a map, and sends the roads with its info', async () => {
  const asked = [];
  const simulator = await simulatorWith({
    load_new_episode(...args) {
      if (asked.push(args) && args.length > 1) throw new Error('called with an invalid number of arguments');
    },
    get_episode_info: () => [7, 'Town01', []],
    get_map_info: () => ['Town01', '<road id="1">', [[]]],
  });

  await simulator.requestMap('Town01');
  expect(asked.at(-1)).toEqual(['Town01']);
  expect(await simulator.episodeId()).toBe(7n);
  expect(await simulator.currentMap()).toEqual({ name: 'Town01', spawnPoints: 1, hasRoads: true });
});

test('a synchronous server is given frames until it has loaded', async () => {
  let frame = 0;
  const simulator = await simulatorWith({
    get_episode_info: () => [frame < 2 ? 1 : 2],
    get_episode_settings: () => [true],
    tick_cue: () => ++frame,
  });
  expect(await waitForEpisode(simulator, 1n)).toBe(2n);
});

test('answers are not enough: the frame counter has to rise', async () => {
  const limit = new AbortController();
  let cues = 0;
  const simulator = await simulatorWith({ tick_cue: () => (++cues === 3 && limit.abort(), 9) }, limit.signal);
  await expect(waitForFrames(simulator)).rejects.toMatchObject({ message: 'did not advance a frame' });
});
