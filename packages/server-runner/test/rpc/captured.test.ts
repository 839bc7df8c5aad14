// These bytes passed between CARLA 0.9.16's own C++ client and its own RPC server classes.
import { expect, test } from 'vitest';
import { decodeReply, encodeRequest } from '../../src/rpc/messages.js';
import { connectTo } from './peer.js';

const bytes = (hex: string) => Buffer.from(hex, 'hex');
const LOAD = '940004b06c6f61645f6e65775f657069736f64659491c2a6546f776e3132c3cdffff';
const NOT_FOUND = '940105c09192c391b44d617020274e6f706527206e6f7420666f756e64';
const NOT_READY = '94010fc091920091b1657069736f6465206e6f74207265616479';
const EPISODE = `940102c091920192cff123456789abcdef91c418${'00'.repeat(24)}`;
const MAP_INFO =
  '94010ec091920192b14361726c612f4d6170732f546f776e3132919293ca3fc00000ca40000000ca4040000093ca00000000ca42b40000ca00000000';
const ACTORS =
  '940114c0919201919401ab76656869636c652e612e62ab76656869636c652c612c629196a5636f6c6f7205a5312c322c3390c3c2';
const UNKNOWN =
  '94010cd9447270636c69623a2073657276657220636f756c64206e6f742066696e642066756e6374696f6e20277469636b27207769746820617267756d656e7420636f756e7420312ec0';

/** Replays replies a byte at a time, with only their id changed to that of the request. */
async function replaying(...replies: string[]) {
  const requests: Buffer[] = [];
  const simulator = await connectTo((request, socket) => {
    const reply = bytes(replies[requests.push(request) - 1]).fill(request[2], 2, 3);
    for (const byte of reply) setImmediate(() => socket.write(Buffer.of(byte)));
  });
  return { simulator, requests };
}

test('requests are those of the real client', async () => {
  const { simulator, requests } = await replaying('940101c0919201a3312e30', '940104c09191c2');

  expect(await simulator.version()).toBe('1.0');
  await simulator.requestMap('Town12');
  expect(requests.map((request) => request.toString('hex'))).toEqual([
    '940001a776657273696f6e9191c2',
    LOAD.replace('940004', '940002'),
  ]);
  expect(Buffer.from(encodeRequest(4, 'load_new_episode', ['Town12', true, 65_535]))).toEqual(bytes(LOAD));
});

test.each([
  ['episodeId', EPISODE, 0xf123456789abcdefn],
  ['episodeId', NOT_READY, undefined],
  ['tick', '94010dc09192012a', 42n],
  ['blueprintIds', ACTORS, ['vehicle.a.b']],
  ['contentPacks', UNKNOWN, undefined],
])('%s reads %s', async (call, reply, value) => {
  expect(await (await replaying(reply)).simulator[call]()).toEqual(value);
});

test('the map is read from its info, and text that is no OpenDRIVE is no roads', async () => {
  const { simulator } = await replaying(MAP_INFO, '940101c0919201a3312e30');
  expect(await simulator.currentMap()).toEqual({
    name: 'Carla/Maps/Town12',
    spawnPoints: 1,
    hasRoads: false,
  });
});

test.each([
  [NOT_FOUND, 5, "Map 'Nope' not found"],
  [NOT_READY, 15, 'episode not ready'],
  [UNKNOWN, 12, "rpclib: server could not find function 'tick' with argument count 1."],
])('%s is a refusal', (reply, id, message) => {
  expect(() => decodeReply(bytes(reply), id)).toThrow(expect.objectContaining({ kind: 'refused', message }));
});

test.each([
  ['940103c091920192ac546f776e313048445f4f7074a6546f776e3132', 3, ['Town10HD_Opt', 'Town12']],
  ['940112c0919201c4030102ff', 18, bytes('0102ff')],
  ['940113c0919201c400', 19, bytes('')],
])('%s is a value', (reply, id, value) => {
  expect(decodeReply(bytes(reply), id)).toEqual(value);
});
