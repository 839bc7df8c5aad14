import { openSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { option, print } from '../engine/program.js';
import { listFiles } from '../files.js';
import { State } from '../state.js';
import { packagedMaps } from './packaged-maps.js';
import type { ServerSettings } from './settings.js';

declare const SETTINGS: ServerSettings;

const UNLISTED = /TestMaps|OpenDriveMap|\/Sublevels\/|\/Base(Large)?Map\/|_Tile_|\/_Generated_\//;

const [, binary = '', ...args] = process.argv;
const content = resolve(binary, '../../../Content');
const state = new State(SETTINGS.stateFolder);
const maps = packagedMaps(content);
let currentMap = SETTINGS.bootMap;

if (SETTINGS.line === 'ue5' && !state.has('ignores-sigterm')) process.on('SIGTERM', () => crash());
// The real server maps its binary and keeps its containers open.
const paks = join(content, 'Paks');
for (const file of [binary, ...listFiles(paks).map((name) => join(paks, name))]) openSync(file, 'r');
state.enter('server', args);

print(SETTINGS.line === 'ue4' ? '4.26.2-0+++UE4+Release-4.26 522 0' : '5.8.0-0+UE5 1018 0');
print('Disabling core dumps.');
if (state.has('server-crashes')) crash('Fatal error: Failed to create a Vulkan device.');
if (!state.has('server-never-listens')) listen();
await state.idle();

function listen(): void {
  const rpc = Number(option(args, 'carla-rpc-port') ?? option(args, 'carla-port') ?? 2000);
  const streaming = Number(option(args, 'carla-streaming-port') ?? rpc + 1);
  const secondary = Number(option(args, 'carla-secondary-port') ?? rpc + 2);
  for (const port of [streaming, secondary, rpc]) {
    createServer(serve)
      .on('error', () => crash('bind: Address already in use'))
      .listen(port, '127.0.0.1');
  }
}

function serve(socket: Socket): void {
  socket.on('error', () => undefined);
  createInterface({ input: socket })
    .on('error', () => undefined)
    .on('line', (line) => {
      const [method = '', name = ''] = JSON.parse(line) as string[];
      socket.write(`${JSON.stringify(answer(method, name))}\n`);
    });
}

function answer(method: string, name: string): { value: unknown } | { error: string } {
  switch (method) {
    case 'version':
      return { value: SETTINGS.version };
    case 'get_map_name':
      return { value: currentMap.replace('/Game/', '') };
    case 'get_available_maps':
      return { value: SETTINGS.findsMaps ? maps.filter((map) => !UNLISTED.test(map)) : [] };
    case 'load_new_episode':
      return load(name);
    default:
      return { error: `rpclib: server could not find function '${method}'` };
  }
}

function load(name: string): { value: null } | { error: string } {
  const found = maps.find((map) =>
    SETTINGS.findsMaps ? map.endsWith(`/${name}`) : map === `/Game/Carla/Maps/${name}`,
  );
  if (found === undefined)
    return { error: SETTINGS.line === 'ue4' ? `Map '${name}' not found` : 'std::exception' };
  if (state.has('server-crashes-on-load'))
    crash('LowLevelFatalError: Serial size mismatch: Got 12, Expected 48');
  currentMap = found;
  return { value: null };
}

function crash(reason?: string): void {
  try {
    if (reason !== undefined) print(reason);
    print('Signal 11 caught.');
  } finally {
    process.kill(process.pid, 'SIGSEGV');
  }
}
