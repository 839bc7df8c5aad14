import { CRASH_STATUSES, statusPattern } from './exit-statuses.js';

/** Lines that tell what kind of run a log records and how far it got. A marker alone blames nothing. */
export const MARKERS = {
  /** Lines that look like errors and are harmless. */
  noise: [
    /parse-options: |is newer or same age|inotify|\bError \d+ \(ignored\)/,
    /: Error:$|: Error: (?:(?:begin|end): stack for UAT|=== (?!Critical)|Fatal error!$|Runnable thread)/,
    // An "ensure" is an assertion that Unreal reports under this category and then survives.
    /LogOutputDevice: Error: (?!.*=== Critical)|Ensure condition failed|Handled ensure/,
    /xdg-user-dir|XDG_RUNTIME_DIR|^ALSA lib |^chmod: .{1,400}\/Binaries\/|cannot be preloaded|MESA-INTEL: /,
    // The cook's garbage collector speaks of running out of memory while all is well.
    /: Display: Garbage collection /,
    /SyntaxWarning: |recipe for target '?downloadplugins'?$|cannot parse georeference|Invalid Destination Path \(\)/,
    /Please read the screen log|^(?:\d+ \||at [\w.]+ ?\(|UE_LOG|throw |#\s*(?:define|if)|\/\/).{0,400}error/i,
  ],
  /** Every script of CARLA is given all of ARGS, and complains about the options of the others. */
  foreignOption: [/parse-options: unrecognized option/],
  /** The import's editor logs this as an error on every run, and counts it in its summary. */
  harmlessError: [/Invalid Destination Path \(\)/],
  /** The run failed. These lines do not say why: the reason stands elsewhere in the log. */
  failed: [
    /Failure - [1-9]\d* error|\bCook failed\b|BUILD FAILED|Ignoring cook failure|^FAILED: |Result: Failed/,
    /unable to run successfully|Editor terminated with exit code|UnrealBuildTool failed|ERROR: Command failed/,
    /There was a problem while|An error ocurred while|recipe for target .{1,200} failed|^rsync error: /,
    /Error is not recoverable|Exiting with failure status|errors occurred!|error: command '.{1,300} failed/,
    /completed with exit code [1-9]|Job failed: |^Finished: FAILURE|returned a non-zero code|PackagingResults: Error/,
    /did not complete successfully: exit code|ERROR: failed to (?:solve|build)/,
  ],
  /** The run failed and is over. These lines do not say why either. */
  ended: [
    /make: \*\*\* (?:\[|No rule)|make\.exe: \*\*\* |ninja: build stopped|exiting with ExitCode=(?!0\b)/,
  ],
  /** A script's own error message. It fails the run even if the script carries on, and the line may be blamed. */
  scriptError: [/\.sh: ERROR: |-\[\w+\]: \[[A-Z ]{0,20}ERROR\]|ERROR Backend subprocess exited/],
  /** Where a run, or a second attempt, begins. */
  began: [
    /Packaging version '|Running AutomationTool|Parsing command line: |[$>#] ?make package|--target package/,
    /[$>#] ?make import\b/,
  ],
  /** A step ended well, so the errors that it printed were harmless. */
  passed: [
    /\.sh: Success!|COMPLETED \*\*\*|to run \S+, ExitCode=0\b|BUILD SUCCESSFUL|has been successfully installed/,
  ],
  /** The heading of an error whose reason stands on the lines below it. */
  header: [
    /LowLevelFatalError(?::? ?\[[^\]]{0,400}\])*:?$|Fatal error:(?: ?\[[^\]]{0,400}\])+$|=== Critical error: ===$/,
    /^CMake Error(?: (?:at|in) .{1,400})?:$/,
  ],
  /** A frame of a call stack. */
  frame: [/\[Callstack\]|(?:^|: )0x0000[\da-f]{8,12} /],
  crashed: [
    /LowLevelFatalError|Fatal error(?:!$|: ?\[)|=== Critical error|Assertion failed|Unhandled Exception: /,
    /Signal \d+ caught|Caught signal \d|CrashHandler: Signal=|(?:^|\d )Segmentation fault|\(core dumped\)|uncaught exception/,
    /re-raising signal \d|terminate called |Fatal Python error/,
    statusPattern(CRASH_STATUSES),
  ],
  /** The version line with which an Unreal program starts. A Shipping server prints only this and one more line. */
  banner: [/^\d\.\d+\.\d+-\d+\+\+\+UE\d|^\d\.\d+\.\d+-0\+UE5/],
  booted: [
    /Disabling core dumps|per-process limit of core file|Shutdown handler: initialize|Binaries.{1,8}Carla\w+-\w+-Shipping\b(?:\.exe)?: /,
  ],
  serving: [
    /Initialized CarlaServer|seconds to LoadMap|Bringing World \S+ up for play|New episode '|^INFO: +Listening at /,
  ],
  /** An Unreal program was told to exit. That may be the server, which often crashes on the way, or its crash reporter. */
  stopping: [/RequestExit|Engine exit requested|LogExit: (?:Preparing to exit|Exiting)/],
  /** The server was told to exit by SIGINT or SIGTERM. */
  signalled: [
    /Received signal (?:2|15)\b|Exiting abnormally \(error code: (?:130|143)\)|ReturnCode=(?:130|143)\b/,
  ],
  /** A line of Unreal's crash reporter. It starts after a crash or a handled ensure, and shares the server's output. */
  reporter: [
    /CrashReport(?:Client|Core)Log: |LogCrashReport\w*: |LogCrashDebugHelper: |-CRC\.log|ExecutableName: CrashReport/,
    /^(?=.*(?:RequestExit|exit requested)).*CrashReport/,
  ],
  /** The server ended itself because of a fault. */
  gaveUp: [/Exiting abnormally \(error code: (?!0\)|130|143)/],
  ue4: [
    /Linux\.mk|Windows\.mk|^Setup\.sh: |^Package\.sh: |^BuildLibCarla\.sh: |^BuildCarlaUE4\.sh: /,
    /\[Batch params\]|\+\+\+UE4|to run UE4Editor|game: CarlaUE4/,
  ],
  ue5: [
    /-0\+UE5|\+\+\+UE5|to run UnrealEditor|Running UnrealEditor|game: CarlaUnreal|carla-unreal-package|cmake --(?:preset|build \S+ --target package)/,
  ],
  // The first sign of a platform decides. A Linux build runs .exe and .dll files too, so those are no sign.
  linux: [
    /Linux\.mk|^Setup\.sh: |^Package\.sh: |Import\.sh: |^BuildCarlaUE4\.sh: |CarlaUE4\.sh: |CarlaUnreal\.sh: /,
    /Disabling core dumps|Signal \d+ caught|\(core dumped\)|^Commandlet: \/|^LogLinux: |^LogUnix\w*: |-Linux-Shipping/,
  ],
  windows: [
    /\[Batch params\]|Windows\.mk|\.bat: |^Commandlet: \[|\[WinError |cmd\.exe |^[A-Z]:\\[^>]{0,260}>make /,
    /^LogWindows: |Editor-Cmd\.exe|-Win64-Shipping|^LogD3D1[12]RHI: |Out of video memory trying to allocate/,
  ],
  /** A line of CARLA's import of maps and props. */
  import: [
    /[$>#] ?make import\b|(?:\[|: )import\] |Tools[\\/]+Import\.(?:py|sh)\b|^Commandlet: |-run=ImportAssets|-run=MoveAssets/,
  ],
  /** Import.py starts the editor for one of its steps. */
  importStep: [/^Commandlet: /],
  /** The last editor step for a map. Import.py prints nothing when it is done. */
  lastImportStep: [/^Commandlet: .*-run=LoadAssetMaterials/],
  /** Output of a Python program that uses the carla module. */
  client: [
    /Client API version|while waiting for the simulator|^Hello from the pygame|[$>] ?python[\d.]*(?:\.exe)? \S+\.py\b/,
  ],
  versionMismatch: [/Version mismatch detected/],
  traceback: [/Traceback \(most recent call last\)/],
  /** The last line of a Python traceback. */
  exception: [/^[\w.]{1,80}Error(?::|$)/],
  pakDone: [/UnrealPak executed in/],
  moduleUnloadable: [/module '\w+' could not be loaded/],
  // eslint-disable-next-line no-regex-spaces -- the scanner needs them as plain text
  address: [/^--[\d :-]{19}--  http/],
  downloaded: [/\.\.\. 200 OK|. saved \[\d/],
  cookBegan: [/Running engine for game|COOK COMMAND STARTED/],
  /** Lines that only the editor prints, so the log is not from a server. */
  commandlet: [/\s-run=\w|Max memory allowance for cook|CookSettings for Memory/i],
  /** The editor reached its closing count of errors, so it did not crash and was not killed. */
  cookSummedUp: [/Failure - \d+ error/],
  cookSucceeded: [/Success - 0 error/],
  editorExited: [/LogExit: Exiting|Log file closed/],
  assetPackage: [/Cooking package '/],
  mapsRequested: [/\s-map=|-MapsToCook=|MAPS_TO_COOK(?::\w+)?=|: cooking only /i],
  scriptBusy: [/Package\.sh: (?!Success!|CARLA release created|Overall)|-\[Package\]: \[Batch params/],
  scriptDone: [
    /Package\.sh: (?:Success!|CARLA release created)|project (?:successful\w* )?exported to|ZIP created at/,
    /-\[Package\]: Success|^Everything is Ok/,
  ],
  toolBusy: [/COMMAND STARTED|Running AutomationTool/],
  toolDone: [/BUILD SUCCESSFUL|exiting with ExitCode=0\b/],
  /** One of CARLA's own steps after the automation tool, on UE5. */
  stepBusy: [/(?<!COMMAND )STARTED \*\*\*/],
  stepDone: [/(?<!COMMAND )COMPLETED \*\*\*/],
} satisfies Record<string, RegExp[]>;

/** A key of {@link MARKERS}. */
export type Marker = keyof typeof MARKERS;
