import type { Phase } from '@carla/report';

type Signs = [phase: Phase, pattern: RegExp][];

const ANNOUNCED: Signs = [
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

// UE4's scripts run CMake and pip for their own ends, so these count only where no script announces phases.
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
    scripted ||= announced !== undefined && /\.sh: |\]: /.test(message);
    if (announced !== undefined || scripted) return announced;
    const inferred = phaseOf(INFERRED, message);
    // The wheel's build runs a CMake and a Ninja of its own; Unreal's build tool says "Compile" and "Link".
    const nested = current === 'wheel' && !/\] (?:Compile|Link) /.test(message);
    return nested ? undefined : inferred;
  };
}

function phaseOf(signs: Signs, message: string): Phase | undefined {
  return signs.find(([, pattern]) => pattern.test(message))?.[0];
}
