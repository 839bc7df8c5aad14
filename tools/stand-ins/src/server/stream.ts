import type { Socket } from 'node:net';
import type { World } from './world.js';

const STREAM_ID = 1;
const TCP = 1;
// The world observer's place in the sensor registry of CARLA 0.9.16.
const WORLD_OBSERVER = 17n;
const SENSOR_HEADER_BYTES = 48;
const EPISODE_HEADER_BYTES = 36;
const MAP_CHANGED = 1;

/** Tells a client where the world's state is streamed. It names no address, so the client keeps its own. */
export function streamToken(port: number): Buffer {
  const token = Buffer.alloc(24);
  token.writeUInt32LE(STREAM_ID, 0);
  token.writeUInt16LE(port, 4);
  token.writeUInt8(TCP, 6);
  return token;
}

/** Sends each frame of a world without actors. CARLA's own client waits for one before it gives a world. */
export function serveStream(socket: Socket, world: World): void {
  let lastEpisode: bigint | undefined;
  const send = (episode: bigint, frame: number): void => {
    const message = Buffer.alloc(4 + SENSOR_HEADER_BYTES + EPISODE_HEADER_BYTES);
    message.writeUInt32LE(message.length - 4, 0);
    message.writeBigUInt64LE(WORLD_OBSERVER, 4);
    message.writeBigUInt64LE(BigInt(frame), 12);
    message.writeBigUInt64LE(episode, 4 + SENSOR_HEADER_BYTES);
    message.writeUInt32LE(episode === lastEpisode ? 0 : MAP_CHANGED, message.length - 4);
    lastEpisode = episode;
    socket.write(message);
  };
  socket.once('data', () => world.on('frame', send)).on('close', () => world.off('frame', send));
}
