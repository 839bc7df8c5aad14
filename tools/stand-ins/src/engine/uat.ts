import { readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { elfFile, peFile } from '@carla/fixtures';
import { fillIn, listFiles, readFiles, under, type Files } from '../files.js';
import type { ServerSettings } from '../server/settings.js';
import type { Asset } from './asset.js';
import { printCompileSteps } from './compile.js';
import { cook, refusesUser } from './cook.js';
import { IS_WINDOWS, PLATFORM } from './platform.js';
import { option, print, type Invocation } from './program.js';
import type { Project } from './project.js';

/** What `BuildCookRun` does differently on each engine line. */
export interface UatLine {
  editor: string;
  maps: string[];
  /** Lines that every cook logs. */
  warnings?: string[];
  /** Writes the staging folder, or gives the error that prevents it. */
  stage: (assets: Asset[]) => Promise<string | undefined> | string | undefined;
  archive: () => Promise<void> | void;
}

/** `RunUAT.sh BuildCookRun`, with the real one's banners and exit codes. */
export async function buildCookRun(invocation: Invocation, line: UatLine): Promise<number> {
  const { args, project } = invocation;
  print(`Parsing command line: ${args.join(' ')}`);
  await command('BUILD', () => printCompileSteps(binaryName(invocation)));

  print('********** COOK COMMAND STARTED **********');
  print(`Running ${line.editor} Cook for project ${project.file}`);
  const log = (text: string): void => print(`  ${text}`);
  const always = project.packagingList('DirectoriesToAlwaysCook').flatMap((path) => project.packagesIn(path));
  const roots = [...line.maps, project.bootMap, project.gameMode ?? [], ...always].flat();
  const { exitCode, assets } = refusesUser(invocation, log)
    ? { exitCode: 134, assets: [] }
    : await cook(invocation, roots, log, line.warnings);
  print(`Took ${process.uptime().toFixed(6)}s to run ${line.editor}, ExitCode=${exitCode}`);
  if (exitCode !== 0 && !(exitCode === 1 && args.includes('-IgnoreCookErrors'))) {
    print('ERROR: Cook failed.');
    const signal = exitCode > 128 ? ` (signal ${exitCode - 128})` : '';
    print(`CommandletException: Editor terminated with exit code ${exitCode}${signal} while running Cook`);
    return failed(25, 'Error_UnknownCookFailure');
  }
  print('********** COOK COMMAND COMPLETED **********');

  print('********** STAGE COMMAND STARTED **********');
  print('Creating Staging Manifest...');
  const error = await line.stage(assets);
  if (error !== undefined) {
    print(`ERROR: ${error}`);
    return failed(1, 'Error_Unknown');
  }
  print('********** STAGE COMMAND COMPLETED **********');
  await command('PACKAGE', () => undefined);
  await command('ARCHIVE', () => {
    print(`Archiving to ${option(args, 'archivedirectory') ?? ''}`);
    return line.archive();
  });
  print('BUILD SUCCESSFUL');
  print('AutomationTool exiting with ExitCode=0 (Success)');
  return 0;
}

/**
 * The launcher and the server with its symbols, relative to the platform folder. The server is a real program,
 * which hands over to Node. On Windows the launcher is one too, and ending it leaves the server running.
 *
 * @param libraries the shared libraries that the server names
 */
export function programFiles(
  invocation: Invocation,
  editor: string,
  settings: ServerSettings,
  libraries: string[] = [],
): Files {
  const { project, state } = invocation;
  const BINARY = binaryName(invocation);
  const runs = [process.execPath, join(state.folder, 'server.mjs'), JSON.stringify(settings)];
  if (IS_WINDOWS) {
    const binary = `${project.name}/Binaries/Win64/${BINARY}.exe`;
    return { [`${project.name}.exe`]: peFile([normalize(binary)]), [binary]: peFile(runs) };
  }
  const launcher = readFileSync(join(state.folder, 'launcher.sh'), 'utf8');
  const symbols = project.read(`Plugins/Carla/Binaries/Linux/lib${editor}-Carla.so`);
  const PREFIX = { ue4: 'UE4', ue5: 'UE' }[settings.line];
  return {
    [`${project.name}.sh`]: fillIn(launcher, { PREFIX, PROJECT: project.name, BINARY }),
    ...under(`${project.name}/Binaries/Linux`, {
      [BINARY]: elfFile({ runs, needed: libraries, gap: 8192 }),
      [`${BINARY}.debug`]: symbols,
      [`${BINARY}.sym`]: symbols,
    }),
  };
}

/** The files that ship uncooked, relative to the project: its descriptors and the ini's staging folders. */
export function rawFiles(project: Project): Files {
  const descriptors = [
    `${project.name}.uproject`,
    ...listFiles(project.path('Config')).flatMap((file) => (file.endsWith('.ini') ? `Config/${file}` : [])),
    'Plugins/Carla/Carla.uplugin',
  ];
  const staged = project
    .packagingList('DirectoriesToAlwaysStageAsUFS')
    .flatMap((path) => Object.entries(under(`Content/${path}`, readFiles(project.path('Content', path)))));
  return {
    ...Object.fromEntries(descriptors.map((file) => [file, project.read(file)])),
    ...Object.fromEntries(staged),
  };
}

/** UAT's three lists of what it staged. */
export function manifests(unrealFiles: string[], otherFiles: string[]): Files {
  const time = new Date().toISOString();
  const list = (paths: string[]): string => paths.map((path) => `${path}\t${time}\n`).join('');
  const isDebug = (path: string): boolean => /\.(debug|sym)$/.test(path);
  return {
    [`Manifest_UFSFiles_${PLATFORM.target}.txt`]: list(unrealFiles),
    [`Manifest_NonUFSFiles_${PLATFORM.target}.txt`]: list(otherFiles.filter((path) => !isDebug(path))),
    [`Manifest_DebugFiles_${PLATFORM.target}.txt`]: list(otherFiles.filter(isDebug)),
  };
}

function binaryName({ args, project }: Invocation): string {
  const config = option(args, 'clientconfig') ?? 'Development';
  return config === 'Development' ? project.name : `${project.name}-${PLATFORM.target}-${config}`;
}

async function command(name: string, work: () => Promise<void> | void): Promise<void> {
  print(`********** ${name} COMMAND STARTED **********`);
  await work();
  print(`********** ${name} COMMAND COMPLETED **********`);
}

function failed(exitCode: number, name: string): number {
  print(`AutomationTool exiting with ExitCode=${exitCode} (${name})`);
  print('RunUAT ERROR: AutomationTool was unable to run successfully.');
  return exitCode;
}
