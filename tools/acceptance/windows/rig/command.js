// `npm run windows -- PROGRAM ARGUMENTS` runs one Windows program. `carla-package` stands for the bundled CLI.
import setUp from './set-up.js';
import { CLI, NODE, run } from './windows.js';

const [program = 'carla-package', ...args] = process.argv.slice(2);
await setUp();
const [file, ...first] = program === 'carla-package' ? [NODE, CLI] : [program];
const { exitCode, stdout, stderr } = await run(file, [...first, ...args], {
  cwd: process.env.INIT_CWD ?? process.cwd(),
});
process.stderr.write(stderr);
process.stdout.write(stdout);
process.exitCode = exitCode;
