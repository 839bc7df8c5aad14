import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';

/** The launcher's arguments. */
export function serverArguments({ line }: Release, { port, window, ros2, serverArgs }: Settings): string[] {
  return [
    // First, because Unreal takes a map only as the first word, and the first of a repeated option.
    ...serverArgs,
    `-carla-rpc-port=${port}`,
    ...(window ? [] : ['-RenderOffScreen', '-nosound']),
    ...(ros2 ? line.ros2Switches : []),
  ];
}

/** The RPC, streaming and secondary ports that the server will open. Port 0 asks for any, and is left out. */
export function serverPorts({ port, serverArgs }: Settings): number[] {
  const given = (name: string): number | undefined => {
    const pattern = new RegExp(`(?<=^-+carla-${name}-port=)\\d+$`, 'i');
    const [value] = serverArgs.flatMap((argument) => pattern.exec(argument) ?? []);
    return value === undefined ? undefined : Number(value);
  };
  return [port, given('streaming') ?? port + 1, given('secondary') ?? port + 2].filter((each) => each !== 0);
}
