import { join } from 'node:path';
import { ask, findProgram, HOST_PLATFORM, variableOf } from '@carla/host';
import { mayMakeLinks } from '@carla/host/files';
import { isFile, isFolder, listEntries, listFolder, placeAt, readText, type Place } from '@carla/kit';
import type { Environment } from '@carla/report';

/** What a build needs of a Windows machine, as it was found. */
export interface WindowsMachine {
  /** What Visual Studio's developer prompt sets. All are undefined in an ordinary prompt. */
  prompt: { host?: string; target?: string; version?: string; compiler?: string };
  /** The versions of Visual Studio that have the C++ tools. Undefined when `vswhere` could not be asked. */
  studios: string[] | undefined;
  /** The versions of the installed Windows SDKs. */
  sdks: string[];
  /** The SDK that the engine's HoloLens scripts refer to, which every packaging run compiles. */
  sdkOfEngine: string | undefined;
  /** What `make --version` printed, which is empty if it did not run. Undefined when there is no make. */
  make: { path: string; banner: string } | undefined;
  /** An `sh.exe` on `PATH`. */
  shell: string | undefined;
  sevenZip: { path: string; isThere: boolean };
  /** Undefined when it could not be tried. */
  mayLink: boolean | undefined;
  /** The longest path of an asset, relative to `Content`. */
  longestAsset: string;
}

interface Task {
  env: Environment;
  signal?: AbortSignal;
}

const CPP_TOOLS = 'Microsoft.VisualStudio.Component.VC.Tools.x86.x64';
const HOLOLENS_PROJECT = 'Engine/Source/Programs/AutomationTool/HoloLens/HoloLens.Automation.csproj';
const SDK_VERSION = /\b10\.0\.\d+\.\d+\b/;

/** Gathers the facts for the checks that only a Windows build needs. On any other system it gives undefined. */
export async function probeWindows(
  { content, engine }: { content: string; engine: string | undefined },
  task: Task,
): Promise<WindowsMachine | undefined> {
  if (HOST_PLATFORM !== 'Windows') return undefined;
  const { env } = task;
  const variable = (name: string): string | undefined => variableOf(env, name) || undefined;
  const programs32 = variable('ProgramFiles(x86)') ?? 'C:\\Program Files (x86)';
  const sevenZip = join(variable('ProgramW6432') ?? 'C:\\Program Files', '7-Zip/7z.exe');
  const [studios, make] = await Promise.all([findStudios(programs32, task), describeMake(task)]);
  const engineProject = engine === undefined ? undefined : readText(join(engine, HOLOLENS_PROJECT));
  return {
    prompt: {
      host: variable('VSCMD_ARG_HOST_ARCH'),
      target: variable('VSCMD_ARG_TGT_ARCH'),
      version: variable('VisualStudioVersion'),
      compiler: findProgram('cl.exe', env),
    },
    studios,
    sdks: findSdks(join(programs32, 'Windows Kits'), variable('WindowsSdkDir')),
    sdkOfEngine: SDK_VERSION.exec(engineProject ?? '')?.[0],
    make,
    shell: findProgram('sh.exe', env),
    sevenZip: { path: sevenZip, isThere: isFile(sevenZip) },
    mayLink: mayMakeLinks(),
    longestAsset: longestAssetIn(placeAt(content)),
  };
}

async function findStudios(programs32: string, task: Task): Promise<string[] | undefined> {
  const vswhere = join(programs32, 'Microsoft Visual Studio/Installer/vswhere.exe');
  const query = ['-products', '*', '-prerelease', '-requires', CPP_TOOLS, '-property', 'installationVersion'];
  const { ok, output } = await ask(vswhere, query, { ...task, cwd: '/' });
  return ok ? (output.match(/^\d+\.[\d.]+/gm) ?? []) : undefined;
}

async function describeMake(task: Task): Promise<WindowsMachine['make']> {
  const path = findProgram('make', task.env);
  if (path === undefined) return undefined;
  return { path, banner: (await ask(path, ['--version'], { ...task, cwd: '/' })).output };
}

/** @param ofPrompt the SDK folder that the developer prompt names, which may be on another disk */
function findSdks(kits: string, ofPrompt: string | undefined): string[] {
  const folders = [join(kits, '10'), ...(ofPrompt === undefined ? [] : [ofPrompt])];
  const tens = folders.flatMap((folder) =>
    listFolder(join(folder, 'Include')).filter((name) => SDK_VERSION.test(name)),
  );
  return [...(isFolder(join(kits, '8.1/Include')) ? ['8.1'] : []), ...new Set(tens)];
}

function longestAssetIn(place: Place | undefined): string {
  if (place === undefined) return '';
  const { files, folders } = listEntries(place);
  // The cook merges the files of World Partition's actors into their level.
  const below = folders
    .filter(({ name }) => name !== '.git' && !name.startsWith('__External'))
    .flatMap((folder) => {
      const inner = longestAssetIn(folder);
      return inner === '' ? [] : `${folder.name}/${inner}`;
    });
  return [...files.filter((name) => /\.(?:uasset|umap)$/i.test(name)), ...below].reduce(
    (longest, path) => (path.length > longest.length ? path : longest),
    '',
  );
}
