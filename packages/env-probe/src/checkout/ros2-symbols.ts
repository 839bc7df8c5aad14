import { createReadStream } from 'node:fs';
import { isFile } from '@carla/kit';

// `carla::ros2`, as C++ mangles it.
const NAMESPACE = Buffer.from('5carla4ros2');

/** Whether a library was compiled with CARLA's ROS 2 code; undefined when there is no such file. */
export async function hasRos2Symbols(library: string): Promise<boolean | undefined> {
  if (!isFile(library)) return undefined;
  let carried: Buffer = Buffer.alloc(0);
  for await (const chunk of createReadStream(library, {
    highWaterMark: 4 * 1024 * 1024,
  }) as AsyncIterable<Buffer>) {
    const seam = Buffer.concat([carried, chunk.subarray(0, NAMESPACE.length)]);
    if (seam.includes(NAMESPACE) || chunk.includes(NAMESPACE)) return true;
    carried = chunk.subarray(-NAMESPACE.length);
  }
  return false;
}
