/** Lines that give the course of a run. None of them is ever blamed. */
export const MARKERS = {
  /** Alarming words that mean nothing. */
  noise: [
    /parse-options: |is newer or same age|inotify|\bError \d+ \(ignored\)/,
    /: Error:$|: Error: (?:(?:begin|end): stack for UAT|=== (?!Critical)|Fatal error!$|Runnable thread)/,
    // A handled ensure, whose whole report is logged under this category.
    /LogOutputDevice: Error: (?!.*=== Critical)|Ensure condition failed|Handled ensure/,
    /xdg-user-dir|XDG_RUNTIME_DIR|^ALSA lib |^chmod: .{1,400}\/Binaries\/|cannot be preloaded|MESA-INTEL: /,
    // The cook's garbage collector speaks of running out of memory while all is well.
    /: Display: Garbage collection /,
    /Please read the screen log|^(?:\d+ \||at [\w.]+ ?\(|UE_LOG|throw |#\s*(?:define|if)|\/\/).{0,400}error/i,
  ],
  /** Generic endings: the run failed, for a reason that stands elsewhere. */
  failed: [
    /Failure - [1-9]\d* error|\bCook failed\b|BUILD FAILED|Ignoring cook failure|^FAILED: |Result: Failed/,
    /unable to run successfully|Editor terminated with exit code|UnrealBuildTool failed|ERROR: Command failed/,
    /There was a problem while|An error ocurred while|recipe for target .{1,200} failed|^rsync error: /,
    /Error is not recoverable|Exiting with failure status|errors occurred!|error: command '.{1,300} failed/,
    /completed with exit code [1-9]|Job failed: |^Finished: FAILURE|returned a non-zero code|PackagingResults: Error/,
  ],
  /** Generic endings after which nothing of this run follows. */
  ended: [
    /make: \*\*\* (?:\[|No rule)|make\.exe: \*\*\* |ninja: build stopped|exiting with ExitCode=(?!0\b)/,
  ],
  /** A script's own error, which fails the run even when it carries on. Unlike the rest, it can be blamed. */
  scriptError: [/\.sh: ERROR: |-\[\w+\]: \[[A-Z ]{0,20}ERROR\]|ERROR Backend subprocess exited/],
  /** Where a run, or a second attempt, begins. */
  began: [
    /Packaging version '|Running AutomationTool|Parsing command line: |[$>#] ?make package|--target package/,
  ],
  /** A step ended well, so the errors that it printed were harmless. */
  passed: [
    /\.sh: Success!|COMPLETED \*\*\*|to run \S+, ExitCode=0\b|BUILD SUCCESSFUL|has been successfully installed/,
  ],
  /** Its reason stands on the lines below it. */
  header: [
    /LowLevelFatalError(?::? ?\[[^\]]{0,400}\])*:?$|Fatal error:(?: ?\[[^\]]{0,400}\])+$|=== Critical error: ===$/,
    /^CMake Error(?: (?:at|in) .{1,400})?:$/,
  ],
  /** A frame of a call stack. */
  frame: [/\[Callstack\]|(?:^|: )0x0000[\da-f]{8,12} /],
  crashed: [
    /LowLevelFatalError|Fatal error(?:!$|: ?\[)|=== Critical error|Assertion failed|Unhandled Exception: /,
    /Signal \d+ caught|Caught signal \d|CrashHandler: Signal=|(?:^|\d )Segmentation fault|\(core dumped\)|uncaught exception/,
    /re-raising signal \d/,
  ],
  /** The first line of an Unreal program, which with the next is all that a Shipping server prints. */
  banner: [/^\d\.\d+\.\d+-\d+\+\+\+UE\d|^\d\.\d+\.\d+-0\+UE5/],
  booted: [
    /Disabling core dumps|per-process limit of core file|Shutdown handler: initialize|Binaries.{1,8}Carla\w+-\w+-Shipping\b(?:\.exe)?: /,
  ],
  serving: [/Initialized CarlaServer|seconds to LoadMap|Bringing World \S+ up for play|New episode '/],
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
  /** It asked for its own exit, because of a fault. */
  gaveUp: [/Exiting abnormally \(error code: (?!0\)|130|143)/],
  ue4: [
    /Linux\.mk|Windows\.mk|^Setup\.sh: |^Package\.sh: |^BuildLibCarla\.sh: |^BuildCarlaUE4\.sh: /,
    /\[Batch params\]|\+\+\+UE4|to run UE4Editor|game: CarlaUE4/,
  ],
  ue5: [
    /-0\+UE5|\+\+\+UE5|to run UnrealEditor|Running UnrealEditor|game: CarlaUnreal|carla-unreal-package|cmake --(?:preset|build \S+ --target package)/,
  ],
  moduleUnloadable: [/module '\w+' could not be loaded/],
  // eslint-disable-next-line no-regex-spaces -- the scanner needs them as plain text
  address: [/^--[\d :-]{19}--  http/],
  downloaded: [/\.\.\. 200 OK|. saved \[\d/],
  cookBegan: [/Running engine for game|COOK COMMAND STARTED/],
  /** Tells the editor's log from a server's. */
  commandlet: [/\s-run=\w|Max memory allowance for cook|CookSettings for Memory/i],
  /** The editor lived to count its errors. */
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
