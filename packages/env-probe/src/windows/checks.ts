import { win32 } from 'node:path';
import { fail, pass, warn, type Finding } from '@carla/report';
import type { WindowsMachine } from './probe.js';

/** What one build asks of a Windows machine. */
export interface WindowsNeeds {
  /** The major versions of Visual Studio that the checkout can use, such as 17 for 2022. */
  studios: readonly number[];
  /** Whether the dependencies have yet to be set up. Once they are, the build may get by without the prompt or links. */
  isFirstBuild: boolean;
  make: boolean;
  sevenZip: boolean;
  links: boolean;
  /** The folder in which the cook writes the counterpart of `Content`. */
  cookedContent: string;
  /** The package paths of the maps that are certain to be written there. */
  cookedMaps: readonly string[];
}

const STUDIO_YEARS: Record<number, number> = { 15: 2017, 16: 2019, 17: 2022 };
const OPEN_PROMPT = 'Open "x64 Native Tools Command Prompt" from the Start menu, and run the command there.';
// Windows' limit of 260 includes the zero that ends the path.
const LONGEST_PATH = 259;
const BREAKS_BATCH_FILES = /[!%&^()]/;

/** The prerequisites of a build on Windows. Only what surely dooms the build fails, and the rest warns. */
export function checkWindows(machine: WindowsMachine, needs: WindowsNeeds): Finding[] {
  return [
    checkPrompt(machine, needs),
    checkStudio(machine, needs),
    checkSdk(machine),
    ...(needs.make ? checkMake(machine) : []),
    ...(needs.sevenZip ? [checkSevenZip(machine)] : []),
    ...(needs.links ? [checkLinks(machine, needs)] : []),
    checkPathLength(machine, needs),
  ];
}

/** The first character of a path that `cmd.exe` acts on where a batch file leaves it unquoted, in words for a message. */
export function batchBreakerIn(path: string): string | undefined {
  const character = BREAKS_BATCH_FILES.exec(path)?.[0];
  return character && `"${character}"`;
}

function checkPrompt({ prompt }: WindowsMachine, { isFirstBuild }: WindowsNeeds): Finding {
  const id = 'native-tools';
  const { host, target, compiler } = prompt;
  if (target === undefined || compiler === undefined)
    return warn(
      id,
      "This is not a Native Tools prompt, so CARLA's dependencies may find no compiler",
      OPEN_PROMPT,
    );
  if (target.toLowerCase() !== 'x64')
    return (isFirstBuild ? fail : warn)(
      id,
      `This prompt compiles for ${target}, and CARLA needs x64`,
      OPEN_PROMPT,
    );
  if (host?.toLowerCase() === 'x86')
    return warn(
      id,
      'This is the x86_x64 Cross Tools prompt, whose 32-bit compiler can run out of memory',
      OPEN_PROMPT,
    );
  return pass(id, 'This is an x64 Native Tools prompt', compiler);
}

function checkStudio({ studios, prompt }: WindowsMachine, needs: WindowsNeeds): Finding {
  const id = 'visual-studio';
  const named = (majors: readonly number[]): string =>
    `Visual Studio ${[...new Set(majors)].map((major) => STUDIO_YEARS[major] ?? major).join(' or ')}`;
  const fix = `Install ${named(needs.studios)} with "Desktop development with C++", and use its prompt.`;
  // The prompt's version is the one that compiles, whatever else is installed.
  const found = (prompt.version === undefined ? (studios ?? []) : [prompt.version]).map((version) =>
    parseInt(version, 10),
  );
  const usable = found.filter((major) => needs.studios.includes(major));
  if (usable.length > 0) return pass(id, `Found ${named(usable)}`);
  if (found.length > 0)
    return warn(id, `Found ${named(found)}, and this checkout expects ${named(needs.studios)}`, fix);
  return studios === undefined || prompt.compiler !== undefined
    ? warn(id, 'No installation of Visual Studio was found', fix)
    : fail(id, 'No installation of Visual Studio has the C++ tools', fix);
}

function checkSdk({ sdks, sdkOfEngine }: WindowsMachine): Finding {
  const id = 'windows-sdk';
  const fix = `Add ${sdkOfEngine === undefined ? 'a Windows SDK' : `the Windows SDK ${sdkOfEngine}`} in the Visual Studio Installer, under "Individual components".`;
  if (sdks.length === 0) return warn(id, 'No Windows SDK was found', fix);
  return sdkOfEngine === undefined || sdks.includes(sdkOfEngine)
    ? pass(id, `Found the Windows SDK ${sdks.join(', ')}`)
    : warn(
        id,
        `The engine's HoloLens.Automation.csproj names the Windows SDK ${sdkOfEngine}, which is not installed. The editor works without it, but packaging may not`,
        fix,
      );
}

/** `tools` reports a make that is absent. */
function checkMake({ make, shell }: WindowsMachine): Finding[] {
  if (make === undefined) return [];
  const { path, banner } = make;
  const fix =
    'Install GnuWin32 make 3.81 with libintl3.dll and libiconv2.dll, and put its folder first on PATH.';
  const version = /^GNU Make \S+/m.exec(banner)?.[0];
  if (version === undefined) return [fail('make', `${path} does not run, or is not GNU make`, fix, path)];
  if (/-(?:msys|cygwin)\b/i.test(banner))
    return [
      fail('make', `${path} is of MSYS or Cygwin, and hands CARLA's batch files to a Unix shell`, fix, path),
    ];
  if (shell === undefined) return [pass('make', `${version} for Windows, with no sh.exe on PATH`, path)];
  const message = `${shell} is on PATH, so make may hand CARLA's batch files to it instead of cmd.exe`;
  return [warn('make', message, `Take ${win32.dirname(shell)} off PATH in this prompt.`, shell)];
}

function checkSevenZip({ sevenZip: { path, isThere } }: WindowsMachine): Finding {
  if (isThere) return pass('seven-zip', '7-Zip is where Package.bat looks for it', path);
  const message = `There is no ${path}, so Package.bat zips with PowerShell, which fails on a file over 2 GB`;
  return warn(
    'seven-zip',
    message,
    'Install the 64-bit 7-Zip in its default folder. PATH is not searched.',
    path,
  );
}

function checkLinks({ mayLink }: WindowsMachine, { isFirstBuild }: WindowsNeeds): Finding {
  const id = 'symbolic-links';
  const fix = 'Turn on Developer Mode in the settings of Windows, or use an elevated prompt.';
  if (mayLink === undefined) return warn(id, 'No symbolic link could be tried in the temporary folder', fix);
  return mayLink
    ? pass(id, 'You may make symbolic links')
    : (isFirstBuild ? fail : warn)(
        id,
        'You may not make symbolic links, and configuring CARLA makes some',
        fix,
      );
}

/** An asset that no map uses is never cooked, so only a map's own path is sure to fail. */
function checkPathLength(
  { longestAsset }: WindowsMachine,
  { cookedContent, cookedMaps }: WindowsNeeds,
): Finding {
  const cooked = (asset: string): string => win32.join(cookedContent, asset);
  const maps = cookedMaps.map((map) => cooked(`${map.replace(/^\/Game\//, '')}.umap`));
  const longest = [cooked(longestAsset), ...maps].reduce((a, b) => (b.length > a.length ? b : a));
  const excess = longest.length - LONGEST_PATH;
  if (excess <= 0)
    return pass('path-length', `The longest cooked path has ${longest.length} of ${LONGEST_PATH} characters`);
  return (maps.some(({ length }) => length > LONGEST_PATH) ? fail : warn)(
    'path-length',
    `The cook cannot write ${longest}, which has ${longest.length} characters where Windows allows ${LONGEST_PATH}`,
    `Shorten the checkout's path by ${excess} or more, for example by moving it to C:\\carla.`,
  );
}
