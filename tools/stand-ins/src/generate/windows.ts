import { join } from 'node:path';
import { peFile } from '@carla/fixtures';
import { writeFiles, type Files } from '../files.js';
import type { Blueprint, StandIn } from './stand-in.js';
import { renderFile, type TemplateContext } from './templates.js';

/** The Windows on which a stand-in is built. Under Wine that is not the system that generates it. */
export interface WindowsHost {
  /** The path of `node.exe`. */
  node: string;
  /** A path of this system as Windows programs see it. */
  pathOf: (path: string) => string;
}

/** Adds the engine's Windows programs, and stand-ins for git, `py` and 7-Zip. Gives the variables that lead to them. */
export function addWindowsPrograms(
  host: string,
  { engine, editor, engineVariable }: Blueprint,
  { node, pathOf }: WindowsHost,
  context: TemplateContext,
): Record<string, string> & Pick<StandIn['env'], 'PATH' | 'PYTHONPATH'> {
  const script = pathOf(join(engine, 'StandIn/engine.mjs'));
  const entryPoint = (program: string): string =>
    `@"${node}" "${script}" ${program} %*\r\n@exit /b %errorlevel%\r\n`;
  writeFiles(engine, {
    [`Engine/Binaries/Win64/${editor}.exe`]: peFile([node, script, 'editor']),
    'Engine/Build/BatchFiles/Build.bat': entryPoint('build'),
    'Engine/Build/BatchFiles/RunUAT.bat': entryPoint('uat'),
  });

  const program = (name: string): Buffer => peFile(['python', pathOf(join(host, 'programs.py')), name]);
  writeFiles(host, {
    'programs.py': renderFile('windows/programs.py', context),
    'windows/git.exe': program('git'),
    'windows/py.exe': program('py'),
    'windows/7-Zip/7z.exe': program('7z'),
  });
  return {
    [engineVariable]: pathOf(engine),
    PATH: pathOf(join(host, 'windows')),
    PYTHONPATH: ['python-build', 'python-client'].map((name) => pathOf(join(host, name))).join(';'),
  };
}

/** The same files with Windows' line ends, without which cmd.exe loses its place in a batch file. */
export function withCrlf(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, String(text).replaceAll('\n', '\r\n')]),
  );
}
