import { readFileSync } from 'node:fs';
import { expect, expectTypeOf, test } from 'vitest';
import { worded } from '../../src/catalogue/entry.js';
import { CATALOGUE } from '../../src/catalogue/index.js';
import { CAUSES } from '../../src/causes.js';
import { startCourse } from '../../src/diagnose/course.js';
import { answer, banner, COOK_FAILED, TOOL_SUCCEEDED } from '../helpers.js';

const IN_A_BUILD = {
  'disk-full': [
    "cp: error writing 'Dist/a.uexp': No space left on device",
    'System.IO.IOException: There is not enough space on the disk.',
    'gzip: stdout: Auf dem Gerät ist kein Speicherplatz mehr verfügbar',
    'tar: 无法 write: 设备上没有空间',
    'LogFileManager: Warning: write failed: errno=28 (No space left on device)',
  ],
  'out-of-memory': [
    'Package.sh: line 212: 40211 Killed                  ${UE4_ROOT}/Engine/Binaries/Linux/UE4Editor',
    'Killed',
    'Package.sh: 行 212: 40211 已杀死               UE4Editor',
    'clang++: error: unable to execute command: Killed',
    'c++: fatal error: Killed signal terminated program cc1plus',
    'LogWindows: Error: Ran out of memory allocating 4096 bytes with alignment 16.',
    'c1xx: error C3859: Failed to create virtual memory for PCH',
    'Took 2644.9s to run UE4Editor, ExitCode=137',
    'make: *** [Util/BuildTools/Linux.mk:17: package] Fehler 137',
  ],
  'running-as-root': ['Refusing to run with the root privileges.'],
  'engine-root-invalid': [
    'Package.sh: ERROR: UE4_ROOT is not defined, or points to a non-existent directory',
    '  The specified Carla Unreal Engine 5 path does not exist ("/opt/ue")',
    '  Could not find Unreal Engine clang sysroot.',
    '-[Package]: [ERROR] Unreal Engine 4.26 not detected',
    'Package.sh: line 9: /opt/Engine/Engine/Build/BatchFiles/RunUAT.sh: No such file or directory',
  ],
  'path-with-spaces': [
    '"Files\\carla" kann syntaktisch an dieser Stelle nicht verarbeitet werden.',
    '此时不应有 Sim\\carla。',
    'Setup.sh: line 4: cd: too many arguments',
    "'C:\\Program' is not recognized as an internal or external command,",
  ],
  'path-too-long': ["LogCook: Error: Couldn't save package, filename is too long (271 >= 260): C:/a.uasset"],
  'windows-sdk-missing': [
    'x.targets(2,5): warning MSB3245: Verweis nicht aufgelöst [C:\\HoloLens.Automation.csproj]',
  ],
  'version-tag-missing': ['fatal: not a git repository (or any of the parent directories): .git'],
  'package-json-not-found': ['LogTemp: Error: Package json file not found.'],
  'package-json-invalid': ["LogJson: Error: Json Value of type 'Null' used as a 'Array'."],
  'content-missing': [
    "DirectoryNotFoundException: Ein Teil des Pfades 'C:\\c\\Unreal\\CarlaUE4\\Content\\Carla\\Maps' fehlt.",
    '  Missing CARLA content.',
    'rsync: [sender] change_dir "/c/./Unreal/CarlaUE4/Content/Carla/HDMaps" failed: No such file or directory (2)',
  ],
  'town15-uncookable': [
    'LoadErrors: Error: /Game/__ExternalActors__/Carla/Maps/Town15/Town15/A/DQ/X :\n  Failed import for MaterialInstanceDynamic\n  /Game/Carla/Maps/Town15/Town15.Town15:M',
  ],
  'content-damaged': ['LogLinker: Error: The file "a.uasset" contains unrecognizable data, check its type.'],
  'content-mismatch': ['LogAssetRegistry: Error: Package /c/a.uasset is too new. Engine Version: 1008'],
  'map-not-cooked': [
    'LogCook: Warning: Unable to find package for cooking /Game/A/B. Instigator: { CommandLinePackage }.',
  ],
  'map-not-in-cook-list': ["RuntimeError: Map 'Harbor' not found"],
  'python-module-missing': [
    "ModuleNotFoundError: No module named 'distro'",
    "error: invalid command 'bdist_wheel'",
  ],
  'python-artifact-missing': [
    'rsync: [sender] link_stat "/c/./PythonAPI/carla/dist/*.whl" failed: Datei nicht gefunden (2)',
    'rsync: change_dir "/c//./PythonAPI/carla/dist" failed: No such file or directory (2)',
    '  No carla-1.0 wheel in /c/Build/PythonAPI/dist',
  ],
  'argument-refused': ['Unknown argument --chrono', "ninja: unrecognized option '--chrono'"],
  'stock-engine': [
    "C:\\c\\Sensor.h(15): fatal error C1083: Cannot open include file: 'Renderer/Public/GBufferView.h': No such file or directory",
    'C:\\c\\Sensor.h(15): fatal error C1083: 无法打开包括文件: “Renderer/Public/GBufferView.h”: No such file',
  ],
  'compiler-missing': [
    "clang-7 is required, but it's not installed.",
    'Setup.sh: line 12: /usr/bin/clang++-8: No such file or directory',
    'sh: 1: clang++: not found',
    'bash: g++: command not found',
    "unable to execute 'clang-6.0': No such file or directory",
    "error: command '/usr/bin/clang-10' failed: No such file or directory",
    '  No CMAKE_CXX_COMPILER could be found.',
    'ERROR: Platform Linux is not a valid platform to build. Check that the SDK is installed properly.',
    '  could not find any instance of Visual Studio.',
  ],
  'plugin-missing': [
    "LogPluginManager: Error: Plugin 'CarlaTools' failed to load because module 'CarlaTools' could not be loaded.",
    "ERROR: Unable to find plugin 'StreetMap' (referenced via CarlaUE4.uproject).",
    "The game module 'CarlaUE4' could not be found. Please ensure that this module exists.",
  ],
  'numpy-too-new': [
    "dtype.cpp(101): error C2039: 'elsize': is not a member of '_PyArray_Descr'",
    '  Unsupported Numpy version, please downgrade to a version prior to numpy 2.',
  ],
  'python-headers-missing': [
    'wrap_python.hpp:57:11: fatal error: pyconfig.h: No such file or directory',
    'a.cpp:1:10: fatal error: Python.h: 没有那个文件或目录',
    '  Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development.Module)',
  ],
  'download-failed': [
    'gzip: stdin: not in gzip format',
    'Connecting to example.org (example.org)|192.0.2.1|:443... failed: Connection timed out.',
    "ERROR: cannot verify example.org's certificate, issued by R3:",
    'fatal: early EOF',
    'curl: (22) The requested URL returned error: 404',
    "wget: unable to resolve host address 'dl.bintray.com'",
    "fatal: unable to access 'https://github.com/a/b.git/': Failed to connect",
    '    -[install_xercesc]: [DOWNLOAD ERROR] An error ocurred while downloading xerces.',
  ],
  'editor-not-built': ['Package.sh: line 3: /ue/Engine/Binaries/Linux/UE4Editor: No such file or directory'],
  'link-error': [
    "/usr/bin/ld: libQt5Gui.so: undefined reference to `png_set_text@PNG16_0'",
    "a.cpp:(.text+0x1): undefined reference to `carla::f()'",
    'Module.Carla.cpp.obj : error LNK2019: 无法解析的外部符号',
  ],
  'conflicting-build': ['Result: Failed (ConflictingInstance)'],
  'dlss-sdk-missing': [
    '  Could not resolve the NVIDIA DLSS SDK.',
    '  Expected the DLSS and DLSS-RR snippets in /sdk',
  ],
  'preset-invalid': ['CMake Error: No such preset in /c: "release"'],
  'not-configured': ["ninja: error: unknown target 'package'", 'Error: /c/Build is not a directory'],
  'zen-stall': [
    'The request was canceled due to the configured HttpClient.Timeout of 1200 seconds elapsing.',
  ],
  'copy-failed': ['Failed to copy /a/x.ucas to /b/x.ucas', 'SafeCopyFile Exception was Text file busy'],
  'plugins-dir-missing': ['rsync: [sender] change_dir "/c/./Plugins" failed: No such file or directory (2)'],
  'extra-file-missing': [
    'rsync: link_stat "/c/Util/DockerUtils/dist/RecastBuilder" failed: No such file (2)',
  ],
  'server-not-staged': ['Package.sh: ERROR: Failed to cook the project!', '  UAT did not archive the build.'],
  'content-pack-leak': ['  Content pack(s) leaked into the base release'],
  'release-metadata-incomplete': ['  Base release metadata incomplete'],
  'archive-failed': [
    'CMake Error: Problem creating tar: a.tar.gz',
    'Exception calling "Write": "Stream was too long."',
  ],
};

const AFTER_A_BUILD = {
  'wheel-mismatch': [
    'ERROR: carla-0.9.16-cp311-cp311-linux_x86_64.whl is not a supported wheel on this platform.',
  ],
  'archive-truncated': ['gzip: stdin: unexpected end of file', 'tar: 归档文件中异常的 EOF'],
  'import-conflict': ['tar: CarlaUE4: Unexpected inconsistency when making directory'],
  'corrupt-cooked-asset': [
    'LowLevelFatalError: SM_A: Serial size mismatch: Got 12, Expected 20\nSignal 11 caught.',
  ],
  'opendrive-missing': ["LogTemp: Error: Failed to find OpenDrive file for map 'Town12'"],
  'package-not-imported': ['RuntimeError: map not found'],
  'gpu-failure': [
    'Failed to create a Vulkan device.',
    'Cannot find a compatible Vulkan driver (ICD).',
    'No Vulkan driver found! Vulkan failed to select physical device after passing profile checks.',
    'Result failed, VkResult=-2\n with error VK_ERROR_OUT_OF_DEVICE_MEMORY',
    'Out of video memory trying to allocate a rendering resource',
    'LowLevelFatalError [File:Unknown] [Line: 198] Unreal Engine is exiting due to D3D device being lost.',
    'WARNING: lavapipe is not a conformant vulkan implementation, testing use only.\nSignal 6 caught.',
    'X Error of failed request:  BadDrawable (invalid Pixmap or Window parameter)\nSignal 11 caught.',
  ],
  'library-missing': [
    'CarlaUE4-Linux-Shipping: error while loading shared libraries: libChronoEngine.so: cannot open shared object file',
    'ImportError: libtiff.so.5: cannot open shared object file: No such file or directory',
    "CarlaUE4: /lib/x86_64-linux-gnu/libm.so.6: version `GLIBC_2.27' not found (required by a.so)",
  ],
  'port-in-use': ['Exception thrown: bind: Address already in use\nSignal 11 caught.'],
  'stdin-closed': ['Exception thrown: close: Bad file descriptor\nSignal 11 caught.'],
};

const rows = (table) => Object.entries(table).flatMap(([cause, lines]) => lines.map((line) => [cause, line]));

test.each(rows(IN_A_BUILD))('a build fails of %s on: %s', async (cause, line) => {
  expect(await answer([banner('COOK COMMAND STARTED'), line, ...COOK_FAILED])).toEqual([cause, 2]);
});

test.each(rows(AFTER_A_BUILD))('a package fails of %s on: %s', async (cause, line) => {
  expect(await answer(['Disabling core dumps.', line])).toEqual([cause, 2]);
});

test('every cause has a sample here, or a test of its own', () => {
  const sampled = [...Object.keys({ ...IN_A_BUILD, ...AFTER_A_BUILD }), 'editor-hang', null];
  expect(new Set(CATALOGUE.map(({ cause }) => cause))).toEqual(new Set(sampled));
  expect(new Set([...CAUSES, null])).toEqual(new Set(sampled));
  expectTypeOf<string>().not.toExtend<(typeof CAUSES)[number]>();
});

test.each([
  "parse-options: option '--python-version' doesn't allow an argument",
  'LogCook: Display: Max memory allowance for cook 16384mb min free memory 0mb',
  "LogLinker: Warning: Failed to load '/Game/Carla/Static/SM_A': Can't find file.",
  'LogCook: Warning: Unable to find package for cooking /Game/Carla/Static/SM_A',
  'LogAssetRegistry: Warning: Invalid duplicate copies of ExternalActor /Game/__ExternalActors__/Town15/A',
  'LogDirectoryWatcher: Error: inotify_add_watch cannot watch /c (errno = 28, No space left on device)',
  'Received signal 15',
  'LogInit: Display: Warning/Error Summary (Unique only)',
  '[3/9] Compile OutOfMemoryError.cpp',
  'CarlaUE4/Content/Carla/Animations/Walker Killed.uasset',
  '-- Performing Test HAVE_WERROR - Failed',
  "a.cpp:3:1: warning: ignoring 'error: x' [-Wunused]",
  '   12 |   throw std::runtime_error("error: out of memory");',
  'make: [Makefile:3: clean] Error 1 (ignored)',
  'LogWindows: Error: === Critical error: ===',
  'LogOutputDevice: Error: Ensure condition failed: Device [File:VulkanDevice.cpp] [Line: 182]',
  'LogOutputDevice: Error: [Callstack] 0x00007f0000000010 libUE4Editor-VulkanRHI.so!Init() []',
  'sh: 1: xdg-user-dir: not found',
  'error: XDG_RUNTIME_DIR not set in the environment.',
  'ALSA lib conf.c:4292:(_snd_config_evaluate) function snd_func_concat returned error: No such file or directory',
  "ERROR: ld.so: object 'libx.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.",
])('this is never blamed: %s', async (line) => {
  expect(await answer([line, ...TOOL_SUCCEEDED, line])).toBeNull();
  expect(await answer([line, ...COOK_FAILED])).toEqual([null, null]);
});

test('the README lists every cause', () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  expect(CAUSES.filter((cause) => !readme.includes(`\`${cause}\``))).toEqual([]);
});

test('no fix quotes a command of ours without the argument that it needs', () => {
  const facts = startCourse({});
  const fixes = CATALOGUE.map(({ fix }) => worded(fix, facts)).join('\n');
  expect(fixes).toContain('"carla-package scope --maps Town10HD_Opt"');
  expect(fixes).not.toMatch(/"carla-package (?:define|lint|import|archive|[^"]*--(?:maps|port|depth))"/);
});
