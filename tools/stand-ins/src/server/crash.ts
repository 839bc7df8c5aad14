import { IS_WINDOWS } from '../engine/platform.js';
import { print } from '../engine/program.js';

/** Dies as a packaged Unreal program does. */
export function crash(reason?: string): void {
  try {
    if (reason !== undefined) print(`LowLevelFatalError [File:Unknown] [Line: 136] \n${reason}`);
    print('Signal 11 caught.');
    print('Malloc Size=65538 LargeMemoryPoolOffset=65554 \nCommonUnixCrashHandler: Signal=11');
  } finally {
    if (IS_WINDOWS) process.exit(3);
    process.kill(process.pid, 'SIGSEGV');
  }
}
