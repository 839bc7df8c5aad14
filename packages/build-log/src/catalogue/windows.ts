import { programOf } from './crashes.js';
import { entries } from './entry.js';
import {
  decodeStatus,
  INTERRUPT_STATUSES,
  LIBRARY_STATUSES,
  MEMORY_STATUSES,
  statusPattern,
} from './exit-statuses.js';
import { INSTALL_DIRECTX, INSTALL_VISUAL_CPP } from './libraries.js';

const PYTHON_SYMBOL = '^(?=.*(?:__imp_+Py|boost_python|boost::python|python@boost|python\\d+\\.lib))';

/** Failures of Windows alone. Its messages come in the user's language, so these match codes and file names. */
export const WINDOWS = entries([
  {
    cause: null,
    known: true,
    summary: 'make handed a batch file to a Unix shell, which cannot run it.',
    fix: 'Take the folders that hold sh.exe (Git’s usr\\bin, MSYS) off PATH; "where sh" lists them. Then run GnuWin32’s make in the x64 Native Tools prompt.',
    signs: [/\.bat: (?:\S+ )?\d+: @echo/],
  },
  {
    cause: null,
    known: true,
    summary: 'cmd could not find a label in a batch file, probably because the file has LF line endings.',
    fix: 'Save the .bat files under Util with CRLF line endings. After "git config core.autocrlf true", git checks them out that way.',
    signs: [
      /cannot find the batch label/,
      / - arg-parse\b| - good_exit\b| - bad_exit\b|(?:Sprungziel|étiquette|etiqueta|标签).* - error_\w+/,
    ],
  },
  {
    cause: null,
    known: true,
    summary: 'The build may not create symbolic links.',
    fix: 'Turn on Developer Mode in the Windows settings, or use an elevated prompt. Then configure again.',
    signs: [/^(?=.*(?:\.def\b|\b[A-Z]:[\\/])).*failed to create symbolic link|WinError 1314\b/i],
  },
  {
    cause: 'link-error',
    summary: 'The client cannot link to Python: it is 32-bit, or Boost was built for another version of it.',
    fix: 'Keep one 64-bit Python ("py -0p" lists them) and use the x64 Native Tools prompt. Delete the boost folders in Build, and build again.',
    signs: [new RegExp(`${PYTHON_SYMBOL}.*LNK20(?:01|19)|${PYTHON_SYMBOL}.*LNK11(?:04|12|81)`)],
  },
  {
    cause: 'path-with-spaces',
    summary:
      'NMake was told to start a make program whose path has a space, as GnuWin32’s usual folder does.',
    fix: 'Move GnuWin32 to a folder without spaces, such as C:\\GnuWin32, and change PATH to match.',
    signs: [/^(?=.*:[\\/]Program[^ \w]).*U1077/],
  },
  {
    cause: 'path-too-long',
    understated: true,
    despiteSuccess: 'warn',
    summary: 'A path is longer than the 260 characters that Windows allows (error 206).',
    fix: 'Move the checkout close to the root of the drive, or shorten the name of the asset.',
    signs: [
      /WinError 206\b|Error ?Code[ :=]{1,2}206\b|LastError[ :=]{1,2}206\b|0x800700CE|\(e=206\)/i,
      /[ (]error 206\b/i,
    ],
    holds: ({ platform }) => platform !== 'linux',
  },
  {
    cause: 'library-missing',
    summary: 'The older DirectX libraries that Unreal needs are not installed.',
    fix: INSTALL_DIRECTX,
    signs: [/(?:^|: +)DirectX Runtime$/],
  },
  {
    cause: 'library-missing',
    summary: 'The Visual C++ runtime is not installed.',
    fix: INSTALL_VISUAL_CPP,
    signs: [/(?:^|program: +)Microsoft Visual C\+\+ (?:Runtime|[\d-]+ Redistributable(?: \(x64\))?)$/],
  },
  {
    cause: 'library-missing',
    summary: (facts, message) =>
      `${programOf(facts, message)} could not start, and ended with ${decodeStatus(LIBRARY_STATUSES, message)}.`,
    fix: `Start it from Explorer, which names the DLL. Usually a runtime is missing. ${INSTALL_VISUAL_CPP} ${INSTALL_DIRECTX}`,
    signs: [statusPattern(LIBRARY_STATUSES)],
  },
  {
    cause: 'out-of-memory',
    rank: 'root',
    summary: (facts, message) =>
      `${programOf(facts, message)} ended with ${decodeStatus(MEMORY_STATUSES, message)}.`,
    fix: 'Close other programs, or enlarge the paging file, and try again.',
    signs: [statusPattern(MEMORY_STATUSES)],
  },
  {
    cause: null,
    known: true,
    rank: 'error',
    kill: true,
    summary: (_, message) =>
      `The run was stopped from outside, with ${decodeStatus(INTERRUPT_STATUSES, message)}.`,
    fix: 'Start it again. A build reuses its finished work.',
    signs: [statusPattern(INTERRUPT_STATUSES)],
  },
  {
    cause: null,
    rank: 'error',
    summary: 'A dependency was never downloaded or built, although its script may have reported success',
    fix: 'Look above for its failed download or build. Use a newer CARLA tag, or correct the address in Util\\InstallersWin. Delete its folders in Build, and build again.',
    signs: [/Failed to find XercesC|^(?=.*(?:OSM2ODR\.h|xercesc[\\/]|proj\.h)).*C1083/],
    holds: ({ platform }) => platform === 'windows',
  },
]);
