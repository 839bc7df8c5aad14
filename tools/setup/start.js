import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli, install, refreshBundle, requireHostTools, root } from './steps.js';

const runsDemo = process.argv.length === 2;
if (runsDemo) requireHostTools();
install();
refreshBundle();

if (runsDemo) {
  const demo = join(root, 'tools/demo/src/main.ts');
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', demo], { cwd: root, stdio: 'inherit' });
  process.exitCode = status ?? 1;
} else {
  // npm runs scripts from the project's root, but paths are meant from where the user stands.
  process.chdir(process.env.INIT_CWD ?? root);
  await import(pathToFileURL(cli).href);
}
