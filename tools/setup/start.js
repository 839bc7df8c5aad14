import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, refreshBundle, requireHostTools, root } from './steps.js';

const runsDemo = process.argv.length === 2;
if (runsDemo) requireHostTools();
install();

if (runsDemo || !existsSync(join(root, 'dist'))) refreshBundle();

// npm runs scripts from the project's root, but paths are meant from where the user stands.
if (!runsDemo) process.chdir(process.env.INIT_CWD ?? root);

// The CLI runs from its source: Nx rewrites the bundle even when it is current, under any command that still needs it.
(await import('tsx/esm/api')).register({ tsconfig: join(root, 'tsconfig.base.json') });
await import(pathToFileURL(join(root, runsDemo ? 'tools/demo/src/main.ts' : 'apps/cli/src/index.ts')).href);
