import type { Phase } from '@carla/report';

type Signs = [phase: Phase, pattern: RegExp][];

// Import.py prints the command of each editor step. It builds the navigation data meanwhile, so that is no step.
const IMPORT_STEPS: Signs = [
  ['import', /^Commandlet: .*-run=ImportAssets\b/],
  ['sort', /^Commandlet: .*-run=MoveAssets\b/],
  ['level', /^Commandlet: .*-run=PrepareAssetsForCooking\b/],
  ['decals', /^Commandlet: .*-run=LoadAssetMaterials\b/],
];

// Package.bat compiles as soon as it starts, and calls the zipping of a release "Building package".
const PACKAGE_BAT: Signs = [
  ['compile', /^-\[Package\]: \[Batch params\](?!.*--(?:packages|no-packaging|clean(?!-)))/],
  ['stage', /^Copying files to '/],
  ['archive', /^-\[Package\]: Building package|^Packaging '[^']+'\.\.\./],
];

const ANNOUNCED: Signs = [
  ...IMPORT_STEPS,
  ...PACKAGE_BAT,
  ['wheel', /BuildPythonAPI(?:\.sh|\]): (?!Success)|BuildLibCarla\.sh: Building LibCarla "Client/],
  ['dependencies', /\b(?:Setup|BuildUE4Plugins|BuildOSM2ODR|BuildLibCarla)(?:\.sh|\]): (?!Success)/],
  [
    'compile',
    /BuildCarlaUE4(?:\.sh|\]): (?!Success)|Package\.sh: Cooking CARLA project|BUILD COMMAND STARTED/,
  ],
  [
    'cook',
    /COOK COMMAND STARTED|(?:environment for cooking|Cooking package) '|: (?:Generate|Cook) TaggedMaterials/,
  ],
  ['archive', /Package\.sh: Packaging (?:CARLA release|')|COMPRESSING PACKAGE STARTED/],
  // The automation tool's "archive" command only copies the staged files.
  [
    'stage',
    /\* (?:STAGE|PACKAGE|ARCHIVE) [A-Z ]{1,80}STARTED|Adding extra files to|: Copy cooked TaggedMaterials/,
  ],
];

// UE 5.8 announces no early phases, so they are inferred from the output of CMake, pip and Ninja.
// UE4's scripts run those tools too, so these patterns are ignored once a script has announced a phase.
const INFERRED: Signs = [
  [
    'configure',
    /^(?:Preset CMake variables|-- (?:CARLA: |The CX* compiler identification))|Re-running CMake/,
  ],
  [
    'wheel',
    /^\*+ (?:Building wheel|Creating isolated environment)|^\[\d+\/\d+\] .{0,200}(?:-m build|Python API)/,
  ],
  ['compile', /^\[\d+\/\d+\] (?:Compile|Link|Building|Linking) /],
];

/** Gives the phase that each line of a log begins, if it begins one. */
export function createPhaseReader(): (message: string, current: Phase | null) => Phase | undefined {
  let scripted = false;
  return (message, current) => {
    const announced = phaseOf(ANNOUNCED, message);
    scripted ||= announced !== undefined && /\.sh: |\]: |^Commandlet: /.test(message);
    if (announced !== undefined || scripted) return announced;
    const inferred = phaseOf(INFERRED, message);
    // Building the wheel runs CMake and Ninja again. Only Unreal's "Compile" or "Link" shows that it is over.
    const nested = current === 'wheel' && !/\] (?:Compile|Link) /.test(message);
    return nested ? undefined : inferred;
  };
}

/** Whether a phase is a step of CARLA's map import. */
export function isImportStep(phase: Phase | null): boolean {
  return IMPORT_STEPS.some(([step]) => step === phase);
}

function phaseOf(signs: Signs, message: string): Phase | undefined {
  return signs.find(([, pattern]) => pattern.test(message))?.[0];
}
