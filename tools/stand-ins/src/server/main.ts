import { openSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { option, print } from '../engine/program.js';
import { listFiles } from '../files.js';
import { State } from '../state.js';
import { crash } from './crash.js';
import { carlaMethods } from './methods.js';
import { serveRpc } from './rpc.js';
import { HABITS, type ServerSettings } from './settings.js';
import { serveStream, streamToken } from './stream.js';
import { World } from './world.js';

const LATE_CRASH_MS = 3000;

const [, , settings = '', binary = '', ...args] = process.argv;
const SETTINGS = JSON.parse(settings) as ServerSettings;
const project = resolve(binary, '../../..');
const { banner, crashesOnSigterm } = HABITS[SETTINGS.line];
const state = new State(SETTINGS.stateFolder);

if (crashesOnSigterm && !state.has('ignores-sigterm')) process.on('SIGTERM', () => crash());
// The real server maps its binary and keeps its containers open.
const paks = join(project, 'Content/Paks');
for (const file of [binary, ...listFiles(paks).map((name) => join(paks, name))]) openSync(file, 'r');
state.enter('server', args);

print(banner);
print('Disabling core dumps.');
if (state.has('server-crashes')) crash('Failed to create a Vulkan device.');
if (!state.has('server-never-listens')) serve();
await state.idle();

function serve(): void {
  const rpc = Number(option(args, 'carla-rpc-port') ?? option(args, 'carla-port') ?? 2000);
  const streaming = Number(option(args, 'carla-streaming-port') ?? rpc + 1);
  const world = new World(state, SETTINGS.bootMap);
  const methods = carlaMethods({ settings: SETTINGS, state, world, project, token: streamToken(streaming) });

  listen(streaming, (socket) => serveStream(socket, world));
  listen(Number(option(args, 'carla-secondary-port') ?? rpc + 2), () => undefined);
  listen(rpc, (socket) => {
    if (state.has('server-garbles')) socket.on('data', () => socket.write('HTTP/1.1 400 Bad Request\r\n'));
    else void serveRpc(socket, methods);
  });
  if (state.has('server-crashes-late')) setTimeout(() => crash(), LATE_CRASH_MS);
}

function listen(port: number, onConnection: (socket: Socket) => void): void {
  createServer({ noDelay: true }, (socket) => onConnection(socket.on('error', () => undefined)))
    .on('error', () => crash('Exception thrown: bind: Address already in use'))
    .listen(port, '127.0.0.1');
}
